/** Stands for an element, so that a sentence may begin with code and never ends inside it. */
function standIn(node: ChildNode): string {
  if (node instanceof Text) return node.data.replaceAll('\n', ' ');
  const isEmphasis = node.nodeName === 'STRONG' || node.nodeName === 'EM';
  return isEmphasis ? `X${/[.?!。？！]$/.exec(node.textContent ?? '')?.[0] ?? ''}` : 'X';
}

/** Puts each sentence of a paragraph in a `span.sentence`. */
export function markSentences(paragraph: HTMLElement): void {
  const nodes = [...paragraph.childNodes];
  const segmenter = new Intl.Segmenter(paragraph.closest<HTMLElement>('[lang]')?.lang, {
    granularity: 'sentence',
  });

  const sentences = Array.from(segmenter.segment(nodes.map(standIn).join('')), ({ segment }) => {
    const sentence = document.createElement('span');
    sentence.className = 'sentence';
    let left = segment.length;
    for (let node = nodes.shift(); node; node = left > 0 ? nodes.shift() : undefined) {
      if (node instanceof Text && node.length > left) nodes.unshift(node.splitText(left));
      left -= standIn(node).length;
      sentence.append(node);
    }
    return sentence;
  });
  paragraph.append(...sentences);
}
