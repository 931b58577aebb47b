version: 1
questions:
  - id: terraform-predict-middle
    prompt: Terraform 用 `count` 根据列表 `a`、`b`、`c` 创建了三块磁盘。磁盘不能改名，只能替换。现在从列表中去掉 `b`，计划会销毁哪些磁盘？
    check: { lab: terraform-count, step: middle }
    options:
      - id: b
        text: 只销毁 `b`。
        why: Terraform 中没有名叫 `b` 的实例，它只按位置 0、1、2 来识别这些磁盘。
        prints: '0 to add, 0 to change, 1 to destroy'
      - id: b-and-c
        text: 销毁 `b` 和 `c`，再新建一个 `c`。
        correct: true
        why: '`c` 移到了位置 1，所以该位置的磁盘被替换；位置 2 不再需要，那块磁盘被销毁。'
        prints: '1 to add, 0 to change, 2 to destroy'
      - id: all
        text: 三块全部销毁，再新建 `a` 和 `c`。
        why: 位置 0 的值仍是 `a`，所以那块磁盘不受影响。
        prints: '2 to add, 0 to change, 3 to destroy'

  - id: terraform-check-append
    prompt: 用 `count` 根据列表 `a`、`b`、`c` 创建了三块磁盘。下面哪种修改不会影响其中任何一块？
    options:
      - id: front
        text: 在最前面加上 `x`。
        why: 每一项都后移一位，所以三块磁盘都会被替换。
      - id: reverse
        text: 把列表的顺序颠倒过来。
        why: '`a` 和 `c` 互换了位置，所以这两块磁盘都会被替换。'
      - id: end
        text: 在最后面加上 `x`。
        correct: true
        why: 位置 0 到 2 的值都不变，只会在位置 3 新建一块磁盘。

  - id: terraform-check-reorder
    prompt: 用 `for_each = toset(…)` 根据列表 `a`、`b`、`c` 创建了三块磁盘。把列表的顺序颠倒过来，计划会显示什么？
    check: { lab: terraform-keys, step: reorder }
    options:
      - id: none
        text: 没有变更。
        correct: true
        why: 集合没有顺序，所以配置中声明的仍是原来那三个键。
        prints: '^No changes'
      - id: swap
        text: '`a` 和 `c` 被替换。'
        why: 使用 `count` 时才会这样。这里的地址中不包含位置。
        prints: '2 to destroy'
      - id: moves
        text: 两个实例被移动。
        why: 移动是指地址发生改变，而这里的地址都没有变。
        prints: '0 to destroy'

  - id: terraform-check-lookalike
    prompt: 有人手动创建了第四块磁盘，它的标记与 Terraform 管理的三块相同。下一份计划会如何处理这块磁盘？
    options:
      - id: destroy
        text: 它是多余的，将被销毁。
        why: ReplicaSet 才会这样做。Terraform 只考虑状态中的资源。
      - id: adopt
        text: 它将被加入状态。
        why: 除非你主动导入，否则 Terraform 不会接管已有的资源。
      - id: nothing
        text: 完全不会提到它。
        correct: true
        why: 生成计划时，Terraform 只检查状态中已有的资源，不会到云平台上搜索其他资源。

  - id: terraform-work-refactor
    prompt: 如果应用这项改动，会发生什么？
    check: { lab: terraform-edits, step: totals }
    options:
      - id: nothing
        text: 什么也不会发生，因为名称和值都没变。
        why: Terraform 从不比较不同地址下的值，所以值相同也没有用。
        prints: 'No changes'
      - id: all
        text: 三块磁盘全部销毁重建。
        correct: true
        why: '`[0]`、`[1]` 和 `[2]` 已经不在配置中，取而代之的是三个新地址。'
        prints: '3 to add, 0 to change, 3 to destroy'
      - id: moves
        text: 每块磁盘被移到对应的键下。
        why: 只有用 `moved` 块明确告知，Terraform 才会这样做。
        prints: '0 to destroy'

  - id: terraform-remove-first
    prompt: 用 `count` 根据列表 `a`、`b`、`c` 创建了三块磁盘，磁盘不能改名。从列表中去掉 `a` 并执行 apply，原来的磁盘还能保住几块？
    check: { lab: terraform-count, step: first }
    options:
      - id: two
        text: 两块。
        why: '`b` 和 `c` 都前移了一位，而 Terraform 是按位置识别这些磁盘的。'
        prints: ' 1 to destroy'
      - id: one
        text: 一块。
        why: 去掉中间一项才是这个结果。这一次，位置 0 的值也变了。
        prints: ' 2 to destroy'
      - id: none
        text: 零块。
        correct: true
        why: 位置 0 和 1 的值都变了，这两块磁盘会被替换，位置 2 的磁盘则被销毁。
        prints: ' 3 to destroy'

  - id: terraform-rename-key
    prompt: 你重命名了 `for_each` 映射中的一个键，而资源的参数都没有用到这个键。计划会显示什么？
    check: { lab: terraform-rename, step: rename }
    options:
      - id: recreate
        text: 销毁一个实例，创建一个实例。
        correct: true
        why: 旧地址只存在于状态中，新地址只存在于配置中。
        prints: '1 to add, 0 to change, 1 to destroy'
      - id: nothing
        text: 没有变更，因为所有参数都没有变。
        why: 只有配置和状态中存在同一个地址时，Terraform 才会比较参数。
        prints: 'No changes'
      - id: update
        text: 原地更新一个实例。
        why: 原地更新的前提是配置和状态中存在同一个地址。
        prints: '1 to change'

  - id: terraform-repeat
    prompt: 某个资源使用 `for_each = toset(var.names)`，列表是 `a`、`b`、`c`。再往列表里加一个 `a`，会怎样？
    check: { lab: terraform-keys, step: repeat }
    options:
      - id: fourth
        text: 创建第四个实例。
        why: 这个实例的地址只能是 `["a"]`，而该地址已被占用。
        prints: '1 to add'
      - id: nothing
        text: 没有变更，也没有警告。
        correct: true
        why: 重复项在传给 `for_each` 之前，就已经被 `toset` 丢弃了。
        prints: '^No changes'
      - id: error
        text: 计划失败，并提示键重复。
        why: 用 `for` 表达式构造映射时才会报这个错。集合只是把相同的值合并成一个。
        prints: 'Duplicate'

  - id: terraform-position-keys
    prompt: '有人写了 `for_each = { for i, name in var.names : i => name }`。为什么这种写法并不比 `count` 安全？'
    options:
      - id: refused
        text: 数字不能作键，所以无法生成计划。
        why: 数字会被转换成字符串 `"0"`、`"1"` 和 `"2"`，计划可以正常生成。
      - id: random
        text: 映射没有顺序，每次生成计划都会打乱实例。
        why: 无论生成多少次计划，每个键对应的值都不变。
      - id: positions
        text: 这里的键就是元素的位置，列表一变就会移位。
        correct: true
        why: 去掉一项，后面各项的键就都变了。只有键来自列表项本身，`for_each` 才能起作用。

  - id: terraform-state-mv
    prompt: 你在自己的分支上重命名了一个键，并对共享的状态运行了 `terraform state mv`。在你合并之前，同事用旧配置生成了计划。这份计划会显示什么？
    check: { lab: terraform-rename, step: old-branch }
    options:
      - id: none
        text: 没有变更，因为同事的文件没有变。
        why: 文件虽然没变，状态却变了，而计划比较的正是这两者。
        prints: 'No changes'
      - id: back
        text: 实例被移回原来的键。
        why: Terraform 不会自行推断实例从一个键移到了另一个键。
        prints: 'has moved'
      - id: destroy
        text: 实例被销毁重建。
        correct: true
        why: 状态中有一个地址不在同事的配置里。`moved` 块会和重命名一起合并，因此不会有这个问题。
        prints: '1 to add, 0 to change, 1 to destroy'

  - id: terraform-statefulset
    prompt: 一个 StatefulSet 有三个 Pod。为了排查 `db-1` 的问题，你修改了它的标签，使它不再与选择器匹配。之后这个 StatefulSet 有几个 Pod？
    check: { lab: identity-pods, step: rename }
    options:
      - id: replaced
        text: 三个。它会立即新建一个同名的 `db-1`。
        why: StatefulSet 会尝试创建，但 Pod 不能重名，而被释放的 Pod 仍然叫 `db-1`。
        prints: '^3$'
      - id: two
        text: 两个，直到删除该 Pod 或改回标签。
        correct: true
        why: 这个 Pod 不再与选择器匹配，却仍占着名称，导致 StatefulSet 无法补建。
        prints: '^2$'
      - id: fourth
        text: 三个。它会新建一个 `db-3`。
        why: 三副本的 StatefulSet 只使用编号 0 到 2。
        prints: '^3$'
