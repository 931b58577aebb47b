// Random scripts. A name in angle brackets stands for one of its choices. No script depends on
// timing: every pipe is read to its end, and every job is waited for at once.

import type { Random } from '../differential/random.ts';

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function lines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim().replaceAll('↵', '\n') || []);
}

/** The first choice of each rule must lead to an end. */
const RULES: Readonly<Record<string, readonly string[]>> = {
  name: words('x y z'),
  parameter: words('x x y y z unset 1 2 3 4 list[1] list[-1] map[k]'),
  all: words('@ * list[@] list[*]'),
  small: words('0 1 2 3'),
  number: words('0 1 2 3 7 10 010 0x1f 2#101 255 -1'),
  plain: words('a b ab abc a.b a/b/c.d 1 22 -n A_b a,b a:b x=1 é日本'),
  pattern: lines(String.raw`a
    *
    ?
    a*
    *b
    */
    /*
    *.*
    [a-c]
    [!a]*
    [[:digit:]]*
    "*"
    \?
    $<name>
    "$<name>"`),
  operation: lines(`:-<operand>
    -<operand>
    :+<operand>
    +<operand>
    #<pattern>
    ##<pattern>
    %<pattern>
    %%<pattern>
    /<search>/<operand>
    //<search>/<operand>
    /#<search>/<operand>
    /%<search>/[&]
    //<search>
    :<small>
    :<small>:<small>
    : -<small>
    ^
    ^^
    ,,
    @Q`),
  search: [...words('a b ? a* *b [a-c] [!a] . $<name>'), '" "'],
  operand: ['<plain>', '', '"a  b"', 'p q', '$<name>', '"$<name>"', '$(echo <plain>)'],
  expansion: lines(`$<name>
    \${<parameter>}
    \${<parameter><operation>}
    \${<parameter><operation>}
    \${<name>:=<operand>}
    \${#<parameter>}
    \${#<all>}
    \${<all>}
    \${<all>:<small>:<small>}
    \${<all>#<pattern>}
    \${<all>/<search>/<plain>}
    \${!list[@]}
    $#
    $?
    $((<sum>))
    $(<printing>)
    $(<printing>)
    \`echo <plain>\``),
  word: lines(String.raw`<plain>
    <expansion>
    <expansion>
    "<expansion>"
    "<expansion>"
    "<plain> <expansion>"
    <plain><expansion>"<expansion>"
    'a  $x "q"'
    "a\"b\$x\n"
    $'t\tn\n\x41'
    a\ b\*
    ""
    {a,b}<plain>
    {<small>..<small>}
    x{,{01..3..2},"p q"}
    *.txt
    ?.*
    none*`),
  value: ['<plain>', '<word>', '<word>', '" a  b "', '"a:b::c"', '"*.txt"', '<number>'],
  sum: lines(`<number>
    n
    $n
    (<sum>)
    <sum> <operator> <sum>
    <sum> <operator> <sum>
    <sum> ** <small>
    !<sum>
    ~ <sum>
    (<sum> ? <sum> : <sum>)
    (n <assignment> <sum>)
    n++
    --n`),
  operator: words('+ - * / % << >> < <= > >= == != & | ^ && || ,'),
  assignment: words('= += -= *= |='),
  comparison: words('-eq -ne -lt -le -gt -ge'),
  unary: words('-z -n -e -f -d -s'),
  condition: lines(`true
    false
    [ <unary> <word> ]
    [ <word> = <word> ]
    [ "$<name>" != "<plain>" -a -n "$1" ]
    test <number> <comparison> <word>
    [[ <unary> $<name> ]]
    [[ $<name> == <pattern> ]]
    [[ $<name> != <pattern> && ( $1 < $<name> || ! -v <name> ) ]]
    [[ n <comparison> <number> ]]
    [[ $<name> =~ ^([a-z]+)(.?) ]] && show "\${BASH_REMATCH[@]}"
    (( <sum> ))
    ! <printing>
    grep -q <small> a.txt`),
  format: lines(String.raw`'%s\n'
    '%s-%s|'
    '%5s|%-4s|\n'
    '%b\n'
    '%q\n'`),
  numberFormat: words('%d %03d %+d %x %#o %5.2f %e %g %-4i'),
  printing: lines(String.raw`echo <plain>
    echo <word> <word>
    show <word> <word>
    show <word> <word> <word>
    echo -e <word>
    printf <format> <word> <word>
    printf '<numberFormat>;\n' <number> <number>
    cat a.txt
    f <word> <word>`),
  redirection: ['>out', '>>out', '2>/dev/null', '>&2', '>/dev/null 2>&1', '<a.txt', '<missing'],
  reading: lines(`cat
    wc -l
    sort
    { read x y; show "$x" "$y"; cat; }
    while read -r x y; do show "$x" "$y"; done
    while IFS=: read x y z || [ -n "$x" ]; do show "$x" "$y" "$z"; done
    { read -ra list; cat >/dev/null; show "\${list[@]}"; }
    { mapfile -t list; show "\${list[@]}"; }`),
  simple: lines(`<printing>
    <printing>
    <printing>
    <name>=<value>
    <name>=<value>
    <name>+=<value>
    <name>=<value> f
    <name>=<plain> bash -c 'echo "$x:$y"'
    list=(<word> <word>)
    list+=(<word>)
    list[<small>]=<value>
    map[k]=<value>
    export <name>
    unset <name>
    ( IFS=<separators>; show $<name> $<name>$<name> "$*" "\${list[*]}" )
    set -- <word> <word>
    shift
    set <option>
    let 'n = <sum>'
    eval '<name>=<plain>; echo $<name>'
    <condition>
    <printing> <redirection>`),
  separators: [':', "', '", "''", "$' \\t\\n'"],
  option: ['-e', '+e', '-u', '-o pipefail', '-f'],
  loop: ['<list>', '<condition> && break; <list>', 'if <condition>; then continue; fi; <list>'],
  command: lines(`<simple>
    <simple>
    <simple>
    <simple>
    <simple> && <simple> || <simple>
    <printing> | <reading>
    <reading> <<< "<expansion>"
    <reading> < <(<printing>)
    if <condition>; then <list>; fi
    if <condition>; then <list>; elif <condition>; then <list>; else <list>; fi
    for <name> in <word> <word>; do <loop>; done
    for <name>; do <loop>; done
    for ((i = 0; i < <small>; i++)); do <simple>; done
    j=0; until ((j++ > 1)); do <simple>; done
    case <word> in <pattern>) <list> ;; <pattern> | <pattern>) <list> ;& *) <list> ;; esac
    ( <list>; exit <small> )
    { <list>; } <redirection>
    { <list>; } & wait $!
    ( trap 'echo "left with $?"' EXIT; <list> )`),
  list: ['<simple>', '<command>', '<command>; <command>'],
  line: lines(`<list>
    <list>
    <list>
    <list>; echo "status $?"
    <list>; cat out
    f() { local <name>=<plain>; show "$#" "$x" "\${<parameter>}"; return <small>; }
    cat <<E↵\${<parameter>:-<plain>} \\$x "$(echo <plain>)" $((<sum>)) $@↵E`),
};

const PRELUDE = [
  `show() { printf '<%s>' "$@"; echo; }`,
  'f() { echo "f:$*:$x"; }',
  `x=a.b y='p  q' z= n=5 list=(a 'b c' d); declare -A map=([k]=v)`,
];
const DEEPEST = 7;
const LINES = 6;

function expand(text: string, random: Random, depth: number): string {
  return text.replace(/<([a-zA-Z]+)>/g, (whole, name: string) => {
    const choices = RULES[name];
    if (!choices) return whole;
    return expand(random.pick(depth < DEEPEST ? choices : choices.slice(0, 1)), random, depth + 1);
  });
}

/** The lines of one script, after those that every script starts with. */
export function generateLines(random: Random): string[] {
  return Array.from({ length: LINES }, () => expand('<line>', random, 0));
}

export function scriptOf(generated: readonly string[]): string {
  return `${[...PRELUDE, ...generated].join('\n')}\n`;
}
