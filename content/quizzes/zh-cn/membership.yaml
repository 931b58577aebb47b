version: 1
questions:
  - id: membership-predict-stray
    prompt: 一个 ReplicaSet 维持着两个带 `app=web` 标签的 Pod。你手工创建了第三个带同样标签的 Pod，名为 `stray`。十秒后，哪些在运行？
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: 三个都在。ReplicaSet 只管自己创建的 Pod。
        why: ReplicaSet 不记录自己创建过哪些 Pod，它只认标签。
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: 原来的两个。`stray` 被删除了。
        correct: true
        why: 它被收养后就有了三个 Pod，而它的进展最少。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: '`stray` 和原来的其中一个。'
        why: 这有可能发生，后面的实验会演示，但轮不到还没启动的游离 Pod。
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: 原来的两个。`stray` 被拒绝，根本没有创建。
        why: API 服务器不会拿新 Pod 与任何选择算符比较。这个 Pod 是先被创建、后被删除的。

  - id: membership-check-conditions
    prompt: 某个 ReplicaSet 选择 `app=web`。下面的 Pod 都与它同在一个命名空间，也都带这个标签。它会收养哪一个？
    options:
      - id: owned
        text: 已由另一个 ReplicaSet 控制的 Pod。
        why: 没有控制器是收养的前提。它从不抢别人的 Pod。
      - id: other-image
        text: 没有属主、镜像完全不同的 Pod。
        correct: true
        why: 收养只看标签、控制器引用和是否正被删除，不看 Pod 运行的是什么。
      - id: terminating
        text: 没有属主、正在终止的 Pod。
        why: 即将消失的 Pod 既不会被收养，也不会被计入。

  - id: membership-check-relabel
    prompt: 某个 ReplicaSet 期望一个带 `app=web` 的 Pod，现在也正好有一个。你把该 Pod 的标签改成 `app=debug`。之后会有什么？
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: 还是那个 Pod，标签被改了回去。
        why: ReplicaSet 从不修改标签，它只会收养、释放、创建和删除。
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: 只有一个新 Pod，改了标签的那个被删除。
        why: ReplicaSet 只删除自己计入的 Pod，而这个 Pod 已不再被计入。
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: 一个新 Pod，加上没了属主的原 Pod。
        correct: true
        why: 它被释放后继续运行。ReplicaSet 因此少了一个，于是另建一个。
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: 一个带 `app=web` 且已就绪的游离 Pod，运行在 Deployment 及其 Service 旁边。在哪里能看到它？
    options:
      - id: slices
        text: Service 的 EndpointSlice 中。
        correct: true
        why: 那里存的是 Service 选择算符的查询结果，而游离 Pod 满足这个选择算符。
      - id: ready
        text: Deployment 的 READY 列，显示为 3/2。
        why: 这一列是 Deployment 各 ReplicaSet 的合计，而它们的选择算符要求哈希标签。
      - id: event
        text: 关于选择算符重叠的警告事件中。
        why: 没有这种事件。在 Kubernetes 看来，一切正常。

  - id: membership-work-debug-pod
    prompt: 这段话里，哪一点值得担心？
    options:
      - id: count-wrong
        text: 计数。有了第三个 Pod，Deployment 不可能真是 2/2。
        why: 确实是 2/2。这个 Pod 没有哈希标签，ReplicaSet 不会计入它。
      - id: deleted-later
        text: 这个 Pod。Deployment 下次上线时会删除它。
        why: 上线只是对 ReplicaSet 扩缩容，而它们都不拥有这个 Pod。无论发布多少次，它都还在。
      - id: conclusion
        text: 结论。2/2 不假，但 Service 有自己的选择算符。
        correct: true
        why: 如果 Service 选择 `app=web`，调试 Pod 现在就是它的端点之一。

  - id: membership-pods-first
    prompt: 两个手工创建的 Pod 正以旧镜像运行。随后你创建了一个三副本的 ReplicaSet，选择算符匹配它们，模板用的是新镜像。它会怎么做？
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: 创建三个 Pod，总共五个。
        why: 它先认领再清点，Pod 比它先出现也没有关系。
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: 收养这两个，再创建一个。
        correct: true
        why: 这两个 Pod 仍用旧镜像。模板只在创建 Pod 时才用到。
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: 收养这两个，再按模板替换它们。
        why: ReplicaSet 从不拿 Pod 与模板比较。替换 Pod 是 Deployment 的工作。
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: 两个 ReplicaSet 的选择算符相同，各期望两个 Pod。稳定之后有几个 Pod 在运行？为什么？
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: 两个，因为两个 ReplicaSet 数的是同一批 Pod。
        why: ReplicaSet 只计入自己控制的 Pod，而一个 Pod 至多有一个控制器。
        prints: '^2$'
      - id: fight
        text: 永远不会稳定，因为双方都把对方的 Pod 当作多余的删除。
        why: 双方都能看到对方的属主引用，会忽略那些 Pod。
      - id: four
        text: 四个，因为各自只计入自己控制的 Pod。
        correct: true
        why: 标签找出候选者，属主引用决定它归哪个 ReplicaSet。
        prints: '^4$'

  - id: membership-terminating
    prompt: 一个没有属主的 Pod 正在终止，宽限期还剩两分钟。你创建了一个能选中它的单副本 ReplicaSet。接下来会怎样？
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: ReplicaSet 忽略它，立即创建一个 Pod。
        correct: true
        why: 终止中的 Pod 既不会被收养，也不会被计入，所以一段时间内会有两个 Pod 匹配。
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: ReplicaSet 收养它，等它消失后再创建 Pod。
        why: 不在终止中是收养的前提。ReplicaSet 不会等待这样的 Pod。
        prints: 'leaving +late'
      - id: rescues
        text: ReplicaSet 收养它，并取消删除。
        why: 删除无法撤回，控制器不行，你也不行。
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: 一个两副本的 Deployment 位于选择 `app=web` 的 Service 后面。为了隔离一个 Pod，你移除了它的 `pod-template-hash` 标签。之后 Service 有几个端点？
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: 一个。该 Pod 离开了。
        why: Service 从未要求哈希标签，所以该 Pod 仍然满足。而且 ReplicaSet 会补上失去的 Pod。
        prints: '^1$'
      - id: two
        text: 两个。替补的 Pod 顶替了它。
        why: 替补确实会加入，但旧 Pod 仍带着 `app=web`，不会离开。
        prints: '^2$'
      - id: three
        text: 三个。它还在，替补也加入了。
        correct: true
        why: 你只把它移出了 ReplicaSet。要同时移出两者，得修改 `app`。
        prints: '^3$'

  - id: membership-unready
    prompt: 一个运行中的 Pod 与 Service 匹配，但就绪探针失败。它在 EndpointSlice 中是什么样子？
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: 不会出现在列表中。
        why: 匹配且有地址的 Pod 都会被列出，不论是否就绪。所以光数地址会被误导。
        prints: '^$'
      - id: listed
        text: 被列出，`ready` 和 `serving` 均为 false。
        correct: true
        why: 标签决定是否列出，状况表明是否该接收流量。
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: 被列出，`ready` 为 false，`serving` 为 true。
        why: 那是正在终止、但探针仍然通过的 Pod。`serving` 与 Pod 是否就绪保持一致。
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: 两个手写的 ReplicaSet 都选择 `app=twin`，它们的 Pod 也在运行。可是 `kubectl get replicasets -l app=twin` 什么也找不到。为什么？
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: '`-l` 查 ReplicaSet 自身的标签，而它们没有。'
        correct: true
        why: 对象的标签、选择算符和模板的标签是三个不同的字段。用 `-o wide` 可以查看选择算符。
        prints: '^No resources found'
      - id: pods-only
        text: '`-l` 只适用于 Pod，不适用于其他对象。'
        why: 任何对象都可以有标签，`-l` 对它们都适用。
      - id: hash
        text: 查询里还需要加上 `pod-template-hash`。
        why: 少写条件只会扩大查询范围。何况只有 Deployment 才会加这个标签。
