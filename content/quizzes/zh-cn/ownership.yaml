version: 1
questions:
  - id: ownership-predict-after-rollout
    prompt: 你更新了一个两副本 Deployment 的镜像。这个 Deployment 不保留旧 ReplicaSet，它的 Pod 需要一分钟才能退出。`kubectl rollout status` 刚刚显示成功，此时集群里有哪些对象？
    check: { lab: vanishing-owner, step: pods }
    options:
      - id: only-new
        text: 只有两个新 Pod，没有旧 Pod。
        why: 显示成功只说明各 ReplicaSet 的副本数已符合预期，而副本数不包括终止中的 Pod。
        prints: '^(?![\s\S]*Terminating)'
      - id: old-with-owner
        text: 新旧 Pod 各两个，旧 ReplicaSet 在等旧 Pod 退出。
        why: 旧 Pod 确实还在，但 ReplicaSet 不会等它们。上一步列出 ReplicaSet 时，旧的那个就已经不在了。
      - id: old-alone
        text: 新旧 Pod 各两个，旧 ReplicaSet 已被删除。
        correct: true
        why: 旧 ReplicaSet 的副本数归零后就被删除了，当时它的 Pod 还在运行。
        prints: '^(?=([\s\S]*Running){2})([\s\S]*Terminating){2}'

  - id: ownership-check-why-uid
    prompt: 属主引用里也记有属主的名称，为什么属主遍历还要比较 UID？
    options:
      - id: unique-names
        text: 同一命名空间中可以同时存在两个同名的 ReplicaSet。
        why: 不可以。在任一时刻，同一命名空间中的 ReplicaSet 都不能重名。
      - id: reused
        text: 属主被删除后，可能又创建了同名的对象。
        correct: true
        why: 新对象有新的 UID，旧对象的附属对象并不属于它。
      - id: renamed
        text: 属主创建之后，名称还可以修改。
        why: 对象的名称不能修改。要改名，只能新建一个对象。

  - id: ownership-check-default-limit
    prompt: 某个 Deployment 没有设置 `revisionHistoryLimit`。它的第一次滚动更新刚刚成功，旧 Pod 还在终止中。属主遍历能找到这些旧 Pod 吗？
    check: { lab: kept-owner, step: replicasets }
    options:
      - id: finds
        text: 能。旧 ReplicaSet 还在，只是副本数为零。
        correct: true
        why: 历史上限默认为 10，所以属主链是完整的。
        prints: 'web-\w+ +0 +0 +0'
      - id: deleted
        text: 不能。没有设置上限，就不会保留旧 ReplicaSet。
        why: 不设置不等于设为 0，API 服务器会填入默认值 10。
        prints: '^NAME[^\n]*\n[^\n]*$'
      - id: released
        text: 不能。副本数为零的 ReplicaSet 会释放其 Pod。
        why: ReplicaSet 只是不再统计这些 Pod，它们的属主引用会一直保留到最后。

  - id: ownership-check-patch
    prompt: 某个发布工具会等待旧 Pod 消失。它在属主遍历的结果之上，再加上所有与选择器匹配且正在终止的 Pod。现在目标 Deployment 的旧 Pod 已经全部消失，什么情况下这个工具还会继续等待？
    options:
      - id: twin-running
        text: 孪生 Deployment 有 Pod 正在运行。
        why: 孪生 Deployment 的 Pod 只要不在终止中，就既不会被遍历到，也不会被额外加进来。
      - id: history
        text: 目标 Deployment 的旧 ReplicaSet 仍作为历史保留。
        why: 没有 Pod 的 ReplicaSet 不会影响结果。
      - id: twin-terminating
        text: 孪生 Deployment 有 Pod 正在终止。
        correct: true
        why: 对于终止中的 Pod，这个工具只看标签，所以会把孪生 Deployment 的 Pod 误当成目标 Deployment 的。

  - id: ownership-check-foreground
    prompt: 某个脚本要删除一个 Deployment，并且必须等它的 Pod 全部消失后才能继续。最近没有进行过上线。应该用哪条命令？
    options:
      - id: background
        text: '`kubectl delete deployment web`'
        why: 这条命令只等待 Deployment 本身，而 Deployment 会立即被删除。Pod 随后才由垃圾收集器回收。
      - id: foreground
        text: '`kubectl delete deployment web --cascade=foreground`'
        correct: true
        why: kubectl 会等待 Deployment 被删除，而 Finalizer 会让 Deployment 一直保留到附属对象全部消失。
      - id: orphan
        text: '`kubectl delete deployment web --cascade=orphan`'
        why: ReplicaSet 和它的 Pod 都不会被删除，会一直运行下去。

  - id: ownership-work-migration
    prompt: 这段推理错在哪里？
    options:
      - id: pods-outlive
        text: 两项检查都属实，但都不能说明旧 Pod 已经停止。
        correct: true
        why: 在整个宽限期内，旧 Pod 可能一直处于终止中，同时仍在处理任务。
      - id: status-lies
        text: 新 Pod 还不可用时，`kubectl rollout status` 就可能成功。
        why: 这条命令会等待新 Pod 变为可用，只是不会等待旧 Pod 退出。
      - id: rs-cannot-go
        text: 垃圾收集器会先删 Pod，所以旧 ReplicaSet 不可能已经消失。
        why: 只有前台删除才是这样。清理旧 ReplicaSet 用的是后台删除，先删的是属主。

  - id: ownership-same-hash
    prompt: Deployment `blue` 和 `green` 的 Pod 模板完全相同。能通过 `pod-template-hash` 标签区分它们的 Pod 吗？
    check: { lab: ownership-quiz, step: same-hash }
    options:
      - id: name
        text: 能。Deployment 的名称也参与哈希计算。
        why: Deployment 的名称是 ReplicaSet 名称的一部分，但不参与哈希计算。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: random
        text: 能。每个 ReplicaSet 的哈希值都是随机生成的。
        why: 哈希值是根据模板算出来的。Pod 名称中随机的部分是哈希值后面的后缀。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: same
        text: 不能。模板相同，哈希值就相同。
        correct: true
        why: 哈希值用于区分同一个 Deployment 的各个版本，不能用来区分不同的 Deployment。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +\1$'

  - id: ownership-limit-one
    prompt: '某个 Deployment 设置了 `revisionHistoryLimit: 1`。你把镜像从 1.36 更新到 1.37，紧接着又更新到 1.38。1.36 的 Pod 还在终止中。此时有哪些 ReplicaSet？'
    check: { lab: ownership-quiz, step: limit-one }
    options:
      - id: all
        text: 三个都在，因为最旧的那个还有 Pod。
        why: 终止中的 Pod 不会推迟清理，属主遍历的盲区正是这样产生的。
        prints: '1\.36'
      - id: two
        text: 1.37 和 1.38 这两个。
        correct: true
        why: 除当前的 ReplicaSet 外，还会保留一个旧的。这时属主遍历已经找不到 1.36 的 Pod 了。
        prints: '^busybox:1\.37\nbusybox:1\.38$'
      - id: one
        text: 只有 1.38 这一个。
        why: 上限只针对旧 ReplicaSet，当前的那个不计算在内。
        prints: '^busybox:1\.38$'

  - id: ownership-recreate
    prompt: '某个 Deployment 使用 `Recreate` 策略，并设置了 `revisionHistoryLimit: 0`。你更换了镜像，旧 Pod 正在终止。此时有哪些 ReplicaSet？'
    check: { lab: ownership-quiz, step: recreate }
    options:
      - id: old
        text: 只有旧的，它的副本数已经缩减为零。
        correct: true
        why: '`Recreate` 要等旧 Pod 退出后才会进行下一步，所以属主遍历没有盲区。'
        prints: '^0 +busybox:1\.36$'
      - id: new
        text: 只有新的，已经开始扩容。
        why: 滚动更新才会这样。旧 ReplicaSet 要到上线完成时才清理，而这次上线还在等待旧 Pod 退出。
        prints: '^\d +busybox:1\.37$'
      - id: both
        text: 两个都有，新 Pod 已在启动。
        why: '`Recreate` 的目的就是避免两个版本在上线期间同时运行。'
        prints: '\n'

  - id: ownership-name-fails
    prompt: Deployment `web` 曾经收养过一个手动创建的 ReplicaSet，名为 `legacy`。现在这个 ReplicaSet 已被删除，它的 Pod 正在终止。为什么检查属主名称的方法会漏掉这些 Pod？
    options:
      - id: cleared
        text: 删除 ReplicaSet 时，这些 Pod 的属主引用被移除了。
        why: 只有用 `--cascade=orphan` 删除才会这样。这些 Pod 仍然指向 `legacy`。
      - id: new-hash
        text: 收养时给它们加上的哈希值，现在已经对不上了。
        why: 官方文档说，被收养的 ReplicaSet 也会加上哈希标签。但我们在 Kubernetes 1.34 上实测，ReplicaSet 和它的 Pod 都没有加上。
      - id: own-name
        text: 属主的名称不是 Deployment 名称加哈希值。
        correct: true
        why: 这种方法依赖的命名格式，只适用于 Deployment 自己创建的 ReplicaSet。

  - id: ownership-readopt
    prompt: 你用 `--cascade=orphan` 删除了 Deployment `web`，又用相同的选择器和模板创建了名为 `again` 的 Deployment。接下来会怎样？
    check: { lab: ownership-quiz, step: readopt }
    options:
      - id: new-set
        text: '`again` 创建自己的 ReplicaSet，与旧的同时运行。'
        why: Deployment 按标签查找 ReplicaSet，就像 ReplicaSet 按标签查找 Pod 一样。旧的那个叫 `web-…` 并没有影响。
        prints: 'again-'
      - id: adopts
        text: '`again` 收养旧 ReplicaSet，不替换任何 Pod。'
        correct: true
        why: 这个 ReplicaSet 与选择器匹配，又不受任何属主控制。它的模板也正是所需的，因此不需要上线。
        prints: '^web-\w+ +again$'
      - id: collected
        text: 旧 ReplicaSet 没有属主，会被垃圾收集器回收。
        why: 垃圾收集器删除的是所引用的属主已不存在的对象。没有属主引用的对象不在回收之列。
        prints: '^(?!web-)'

  - id: ownership-note-fails
    prompt: 你的工具先记下当前各 Pod 的 UID，再发布版本 2，然后等待记下的 Pod 消失。在此期间，同事又发布了版本 3。历史上限为 0。哪些 Pod 可能既遍历不到，也不在记下的 UID 之中？
    options:
      - id: v1
        text: 版本 1 的 Pod。
        why: 工具记下的正是这些 Pod 的 UID，所以无论它们的 ReplicaSet 是否还在，都能找到。
      - id: v2
        text: 版本 2 的 Pod。
        correct: true
        why: 这些 Pod 是记下 UID 之后才创建的，而且还没退出，它们的 ReplicaSet 就被删除了。
      - id: v3
        text: 版本 3 的 Pod。
        why: 这些 Pod 属于当前的 ReplicaSet，属主遍历能够找到。
