version: 1
questions:
  - id: ownership-predict-after-rollout
    prompt: 你给一个两副本的 Deployment 换了新镜像。它不保留旧 ReplicaSet，其 Pod 关闭需要一分钟。`kubectl rollout status` 刚报告成功。此时有什么？
    check: { lab: vanishing-owner, step: pods }
    options:
      - id: only-new
        text: 两个新 Pod，此外什么也没有。
        why: 成功只表示各 ReplicaSet 的计数对了，而计数不含终止中的 Pod。
        prints: '^(?![\s\S]*Terminating)'
      - id: old-with-owner
        text: 两个新 Pod 和两个旧 Pod，旧 ReplicaSet 在等它们。
        why: 旧 Pod 确实还在，但它们的 ReplicaSet 没有等。上一步的列表里就已经没有它了。
      - id: old-alone
        text: 两个新 Pod 和两个旧 Pod，旧 ReplicaSet 已消失。
        correct: true
        why: ReplicaSet 的计数一归零就被删除了，当时它的 Pod 还在运行。
        prints: '^(?=([\s\S]*Running){2})([\s\S]*Terminating){2}'

  - id: ownership-check-why-uid
    prompt: 属主引用里也有名称，为什么遍历要比较 UID？
    options:
      - id: unique-names
        text: 同一命名空间中可以同时有两个同名的 ReplicaSet。
        why: 不可以。在任一时刻，名称都是唯一的。
      - id: reused
        text: 属主被删除后，可能又有同名的对象被创建。
        correct: true
        why: 新对象的 UID 是新的，它并不拥有旧对象拥有过的东西。
      - id: renamed
        text: 属主的名称可以被修改。
        why: 名称永远不变。想给对象改名，只能新建一个。

  - id: ownership-check-default-limit
    prompt: 某个 Deployment 没有设置 `revisionHistoryLimit`。它的第一次滚动更新刚刚成功，旧 Pod 还在终止中。属主遍历能找到它们吗？
    check: { lab: kept-owner, step: replicasets }
    options:
      - id: finds
        text: 能。旧 ReplicaSet 还在，副本数为零。
        correct: true
        why: 不设置就是十，所以属主链是完整的。
        prints: 'web-\w+ +0 +0 +0'
      - id: deleted
        text: 不能。不设置上限，就不保留历史。
        why: 不设置不等于 0。API 服务器会填上 10。
        prints: '^NAME[^\n]*\n[^\n]*$'
      - id: released
        text: 不能。副本数为零的 ReplicaSet 会释放其 Pod。
        why: 它只是不再计入这些 Pod，属主引用会一直保留到最后。

  - id: ownership-check-patch
    prompt: 某个发布工具在遍历之外，还加上所有标签匹配且正在终止的 Pod。它自己的 Deployment 的旧 Pod 已经消失。什么情况下它仍会继续等待？
    options:
      - id: twin-running
        text: 孪生 Deployment 有任何 Pod 在运行时。
        why: 孪生 Deployment 中不在终止的 Pod，这个方法的两部分都找不到。
      - id: history
        text: 自己的旧 ReplicaSet 作为历史保留时。
        why: 没有 Pod 的 ReplicaSet 不会给结果增加任何 Pod。
      - id: twin-terminating
        text: 孪生 Deployment 有 Pod 在终止时。
        correct: true
        why: 这个补丁又回到了只看标签，所以会把对方的 Pod 当成自己的。

  - id: ownership-check-foreground
    prompt: 最近没有进行过上线。脚本必须等某个 Deployment 的 Pod 全部消失后才能继续。哪种删除方式能做到？
    options:
      - id: background
        text: '`kubectl delete deployment web`'
        why: 它等的是 Deployment，而 Deployment 会立即消失。Pod 随后才被回收。
      - id: foreground
        text: '`kubectl delete deployment web --cascade=foreground`'
        correct: true
        why: kubectl 等待 Deployment 消失，而 Finalizer 会留住它，直到附属对象都消失。
      - id: orphan
        text: '`kubectl delete deployment web --cascade=orphan`'
        why: 这会让 ReplicaSet 及其 Pod 一直运行下去。

  - id: ownership-work-migration
    prompt: 这个推理错在哪里？
    options:
      - id: pods-outlive
        text: 两项检查都属实，但都不能说明旧 Pod 已停止。
        correct: true
        why: 在整个宽限期内，它们可能一边终止，一边还在工作。
      - id: status-lies
        text: 新 Pod 还不可用，`kubectl rollout status` 就可能成功。
        why: 这一点它会等。它不等的是旧 Pod 结束。
      - id: rs-cannot-go
        text: 旧 ReplicaSet 不可能已消失，因为垃圾收集器先删 Pod。
        why: 那是前台删除。清理历史用的是后台删除，先删属主。

  - id: ownership-same-hash
    prompt: Deployment `blue` 和 `green` 的 Pod 模板完全相同。能靠 `pod-template-hash` 区分它们的 Pod 吗？
    check: { lab: ownership-quiz, step: same-hash }
    options:
      - id: name
        text: 能。哈希值里包含 Deployment 的名称。
        why: 这个名称会进入 ReplicaSet 的名称，但不参与哈希计算。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: random
        text: 能。每个 ReplicaSet 的哈希值都是随机的。
        why: 它是算出来的。随机的是 Pod 名称的后缀。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: same
        text: 不能。哈希值来自模板，所以相同。
        correct: true
        why: 哈希值区分的是同一个 Deployment 的各个版本，而不是不同的 Deployment。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +\1$'

  - id: ownership-limit-one
    prompt: '在 `revisionHistoryLimit: 1` 下，你把镜像从 1.36 更新到 1.37，紧接着又更新到 1.38。1.36 的 Pod 还在终止中。此时有哪些 ReplicaSet？'
    check: { lab: ownership-quiz, step: limit-one }
    options:
      - id: all
        text: 三个都在，因为最旧的那个还有 Pod。
        why: 终止中的 Pod 不会推迟清理。这又是那个盲区。
        prints: '1\.36'
      - id: two
        text: 1.37 和 1.38 的。
        correct: true
        why: 除当前的之外，只保留一个旧 ReplicaSet。遍历现在找不到 1.36 的 Pod 了。
        prints: '^busybox:1\.37\nbusybox:1\.38$'
      - id: one
        text: 只有 1.38 的。
        why: 上限只算旧 ReplicaSet，当前的那个不在其内。
        prints: '^busybox:1\.38$'

  - id: ownership-recreate
    prompt: '某个 Deployment 的策略是 `Recreate`，并设置了 `revisionHistoryLimit: 0`。你更换了镜像，旧 Pod 正在终止。此时有哪些 ReplicaSet？'
    check: { lab: ownership-quiz, step: recreate }
    options:
      - id: old
        text: 只有旧的，副本数为零。
        correct: true
        why: '`Recreate` 会先等旧 Pod 消失再做别的，所以遍历没有盲区。'
        prints: '^0 +busybox:1\.36$'
      - id: new
        text: 只有新创建的那个。
        why: 那是滚动更新的情形。历史在上线完成时才清理，而这次上线还在等待。
        prints: '^\d +busybox:1\.37$'
      - id: both
        text: 两个都有，新 Pod 已在启动。
        why: '`Recreate` 的意义就在于，上线时不让两个版本同时运行。'
        prints: '\n'

  - id: ownership-name-fails
    prompt: Deployment `web` 曾收养过一个手工创建的 ReplicaSet，名为 `legacy`。该 ReplicaSet 现已删除，其 Pod 正在终止。为什么看属主名称的方法会漏掉它们？
    options:
      - id: cleared
        text: 删除 ReplicaSet 时清除了它们的属主引用。
        why: 只有孤立删除才会这样。这些引用仍然指向 `legacy`。
      - id: new-hash
        text: 收养时给它们加的哈希值现在已不再匹配。
        why: 官方文档说收养来的 ReplicaSet 也会加上哈希值。但我们在 Kubernetes 1.34 上实测，它和它的 Pod 都没有加。
      - id: own-name
        text: 其属主本就不是按 Deployment 加哈希值命名的。
        correct: true
        why: 这个方法依靠的名称，只有 Deployment 自己创建的 ReplicaSet 才有。

  - id: ownership-readopt
    prompt: 你用 `--cascade=orphan` 删除了 Deployment `web`，再用相同的选择算符和模板创建 Deployment `again`。接下来会怎样？
    check: { lab: ownership-quiz, step: readopt }
    options:
      - id: new-set
        text: '`again` 自建一个 ReplicaSet，旧的在旁边继续运行。'
        why: Deployment 按标签查找 ReplicaSet，正如 ReplicaSet 查找 Pod 一样。名称是 `web-…` 并不碍事。
        prints: 'again-'
      - id: adopts
        text: '`again` 收养旧 ReplicaSet，不替换任何 Pod。'
        correct: true
        why: 它既匹配又没有控制器，模板也正是所需的，所以没有什么要上线的。
        prints: '^web-\w+ +again$'
      - id: collected
        text: 旧 ReplicaSet 因为没有属主而被回收。
        why: 垃圾收集器删除的是属主已消失的对象。没有列出任何属主的对象，它不会碰。
        prints: '^(?!web-)'

  - id: ownership-note-fails
    prompt: 你的工具先记下 Pod 的 UID，再发布版本 2，然后等待记下的 Pod 消失。其间同事发布了版本 3。历史上限为 0。哪些 Pod 可能被遍历和记录同时漏掉？
    options:
      - id: v1
        text: 版本 1 的。
        why: 你记下的正是它们。无论其 ReplicaSet 怎样，都能找到。
      - id: v2
        text: 版本 2 的。
        correct: true
        why: 它们在记录之后才创建，而它们还在终止时，其 ReplicaSet 就被删除了。
      - id: v3
        text: 版本 3 的。
        why: 它们的 ReplicaSet 是当前的那个，遍历能找到。
