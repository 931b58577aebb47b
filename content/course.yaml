version: 1
parts:
  - chapters: [stack, selectors, membership, ownership, dns, coredns, terraform]
  - name: { en: Further chapters, ja: 発展編, zh-cn: 进阶章节 }
    about:
      en: These chapters build on the core course. They are optional, and their quizzes do not count towards your score.
      ja: 本編の内容を踏まえた章です。読むかどうかは自由で、クイズの結果はスコアに含まれません。
      zh-cn: 这些章节以核心课程为基础，属于选学内容，其中的测验不计入成绩。
    chapters: [traffic, policies, placement, budgets, modules]
    further: true
# The name of the part for chapters that a team's own parts leave out.
rest: { en: Other chapters, ja: その他の章, zh-cn: 其他章节 }
tools: [incidents, playground, audit, glossary, progress]
