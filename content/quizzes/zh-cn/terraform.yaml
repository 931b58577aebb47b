version: 1
questions:
  - id: terraform-predict-middle
    prompt: Terraform 用 `count` 按列表 `a`、`b`、`c` 创建了三块磁盘。磁盘不能改名，只能替换。你从列表中去掉 `b`。计划会销毁哪些磁盘？
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: 只销毁 `b`。
        why: Terraform 没有叫 `b` 的实例，只有编号 0、1 和 2。
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: 销毁 `b` 和 `c`，再新建一个 `c`。
        correct: true
        why: '`c` 挪到了位置 1，该位置被替换，而位置 2 不再需要。'
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: 三块全部销毁，再新建 `a` 和 `c`。
        why: 位置 0 仍是 `a`，所以那块磁盘不受影响。
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: 在 `count` 下，列表是 `a`、`b`、`c`。哪种修改不会影响这三块磁盘？
    options:
      - id: front
        text: 在最前面加上 `x`。
        why: 每一项都后移一位，所以三块都会被替换。
      - id: reverse
        text: 把列表倒过来。
        why: '`a` 和 `c` 互换了位置，两块都会被替换。'
      - id: end
        text: 在最后面加上 `x`。
        correct: true
        why: 位置 0 到 2 的值不变，只是新建位置 3。

  - id: terraform-check-reorder
    prompt: 在 `for_each = toset(…)` 下，列表是 `a`、`b`、`c`。你把它倒了过来。计划是什么？
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: 没有变更。
        correct: true
        why: 要求的还是那三个键，而集合没有顺序。
        prints: '^No changes'
      - id: swap
        text: '`a` 和 `c` 被替换。'
        why: '`count` 才会这样。这里的地址都不含位置。'
        prints: '2 to destroy'
      - id: moves
        text: 两个实例被移动。
        why: 移动是指地址改变，而这里没有地址改变。
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: 有人手工创建了第四块磁盘，标记与 Terraform 管理的三块相同。下一份计划会如何处理它？
    options:
      - id: destroy
        text: 它是多余的，将被销毁。
        why: ReplicaSet 才会这么想。Terraform 只计入状态中的资源。
      - id: adopt
        text: 它将被加入状态。
        why: 除非你导入，否则 Terraform 不会收养任何东西。
      - id: nothing
        text: 完全不会提到它。
        correct: true
        why: Terraform 只向云平台询问状态中的资源，不会查询别的。

  - id: terraform-work-refactor
    prompt: 执行这项改动会发生什么？
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: 什么也不会发生，因为值都相同。
        why: 值从不跨地址比较。
        prints: 'No changes'
      - id: all
        text: 三块全部销毁，再新建三块。
        correct: true
        why: '`[0]`、`[1]` 和 `[2]` 不再需要，需要的是三个新地址。'
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: 把每块磁盘移到各自的键下。
        why: 只有用 `moved` 块说明了才会这样。
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: 在 `count` 下，你从 `a`、`b`、`c` 中去掉 `a`。磁盘不能改名。三块中有几块能保住？
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: 两块。
        why: 剩下的两块各自前移了一位，而 Terraform 记的是位置。
        prints: ' 1 to destroy'
      - id: one
        text: 一块。
        why: 那是去掉中间一项的结果。这里位置 0 也变了。
        prints: ' 2 to destroy'
      - id: none
        text: 零块。
        correct: true
        why: 位置 0 和 1 的值变了，会被替换，位置 2 则被销毁。
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: 在 `for_each` 下，你给一个键改了名。资源的参数都没有用到这个键。计划是什么？
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: 销毁一个实例，创建一个实例。
        correct: true
        why: 旧地址只在状态中，新地址只在文件中。
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: 没有变更，因为参数都没变。
        why: 地址一致之后，才会比较参数。
        prints: 'No changes'
      - id: update
        text: 原地更新一个实例。
        why: 更新要求两边的地址相同。
        prints: '1 to change'

  - id: terraform-repeat
    prompt: 在 `for_each = toset(var.names)` 下，你往 `a`、`b`、`c` 里又加了一个 `a`。会怎样？
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: 创建第四个实例。
        why: 它需要地址 `["a"]`，而这个地址已被占用。
        prints: '1 to add'
      - id: nothing
        text: 不变，也没有警告。
        correct: true
        why: '`for_each` 还没看到重复项，`toset` 就已经把它丢掉了。'
        prints: '^No changes'
      - id: error
        text: 报错，提示键重复。
        why: 用 `for` 表达式构造映射才会报这个错。集合只是每样保留一个。
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: '有人写了 `for_each = { for i, name in var.names : i => name }`。为什么这并不比 `count` 安全？'
    options:
      - id: refused
        text: 数字不能作键，所以无法生成计划。
        why: 它们会变成字符串 `"0"`、`"1"` 和 `"2"`，计划能够生成。
      - id: random
        text: 映射没有顺序，每次计划都会打乱实例。
        why: 每个键对应的值在各次计划之间保持不变。
      - id: positions
        text: 这里的键就是位置，会随列表移位。
        correct: true
        why: 去掉一项，后面各项的键就都变了。只有键属于列表项本身，`for_each` 才有用。

  - id: terraform-state-mv
    prompt: 你在自己的分支上给一个键改了名，并对共享的状态运行了 `terraform state mv`。你合并之前，同事用旧文件生成计划，会得到什么？
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: 没有变更，因为对方的文件没变。
        why: 状态变了，而计划比较的正是这两者。
        prints: 'No changes'
      - id: back
        text: 一份移回旧键的计划。
        why: Terraform 不会自行推断键与键之间的移动。
        prints: 'has moved'
      - id: destroy
        text: 一份销毁该实例的计划。
        correct: true
        why: 状态里有一个地址是对方的文件所没有的。如果用 `moved` 块，同事就会连同改名一起拿到它。
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: 一个 StatefulSet 有三个 Pod。为了研究 `db-1`，你修改了它的一个标签，而选择算符正用到这个标签。之后这个 StatefulSet 有几个 Pod？
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: 三个。它会立即新建一个同名的 `db-1`。
        why: 它会尝试，但名称是唯一的，而被释放的 Pod 仍占着这个名称。
        prints: '^3$'
      - id: two
        text: 两个，除非删除它或改回标签。
        correct: true
        why: 选择算符已选不到这个 Pod，而它的名称又挡住了替补。
        prints: '^2$'
      - id: fourth
        text: 三个。它会新建一个 `db-3`。
        why: 三副本的 StatefulSet 只用编号 0 到 2，不用别的。
        prints: '^3$'
