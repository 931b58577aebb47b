version: 1
questions:
  - id: membership-predict-stray
    prompt: 一个 ReplicaSet 维持着两个带有 `app=web` 标签的 Pod。你又手动创建了一个名为 `stray` 的 Pod，标签相同。10 秒后，哪些 Pod 还在运行？
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: 三个都在，ReplicaSet 只管理自己创建的 Pod。
        why: ReplicaSet 没有一份名单来记录自己创建过的 Pod，它是按标签查找 Pod 的。
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: 原来的两个，`stray` 创建后就被删除了。
        correct: true
        why: ReplicaSet 收养 `stray` 后多出了一个 Pod，而 `stray` 离就绪最远，所以被删除。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: '`stray` 和原来两个中的一个。'
        why: 游离 Pod 确实有可能留下来，后面的实验会演示。但如果它还没启动，而其他 Pod 已经就绪，就不会是这个结果。
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: 原来的两个，`stray` 被拒绝，根本没有创建。
        why: API 服务器不会拿新 Pod 与现有的选择器核对。这个 Pod 是先创建成功，然后才被删除的。

  - id: membership-check-conditions
    prompt: 某个 ReplicaSet 的选择器是 `app=web`。下列 Pod 都带有这个标签，也都在同一个命名空间中。哪一个会被收养？
    options:
      - id: owned
        text: 已经由另一个 ReplicaSet 控制的 Pod。
        why: ReplicaSet 只收养没有控制器的 Pod，不会从其他控制器那里抢走 Pod。
      - id: other-image
        text: 没有属主、镜像完全不同的 Pod。
        correct: true
        why: 是否收养只取决于标签、有没有控制器以及是否正在被删除，与 Pod 运行的内容无关。
      - id: terminating
        text: 没有属主、已经处于终止中的 Pod。
        why: 终止中的 Pod 既不会被收养，也不会被计入副本数。

  - id: membership-check-relabel
    prompt: 某个 ReplicaSet 的选择器是 `app=web`，副本数是 1，目前正好有一个 Pod。你把这个 Pod 的标签改成 `app=debug` 之后，会有哪些 Pod？
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: 只有原来的 Pod，标签被改了回去。
        why: ReplicaSet 不会修改 Pod 的标签，它只会收养、释放、创建和删除 Pod。
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: 只有一个新 Pod，改了标签的 Pod 被删除。
        why: ReplicaSet 只会删除计入副本数的 Pod，而改了标签的 Pod 已经不计在内。
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: 一个新 Pod，以及失去属主的原 Pod。
        correct: true
        why: 原来的 Pod 被释放后继续运行。ReplicaSet 因此少了一个 Pod，于是新建一个。
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: 在一个 Deployment 及其 Service 旁边，有一个带有 `app=web` 且已就绪的游离 Pod。从哪里能看出它的存在？
    options:
      - id: slices
        text: Service 的 EndpointSlice。
        correct: true
        why: EndpointSlice 会列出与 Service 选择器匹配的 Pod，游离 Pod 也在其中。
      - id: ready
        text: Deployment 的 READY 列，显示为 3/2。
        why: 这一列只统计 Deployment 下各 ReplicaSet 的 Pod，而这些 ReplicaSet 的选择器都要求哈希标签。
      - id: event
        text: 提示选择器重叠的警告事件。
        why: 并没有这种事件。在 Kubernetes 看来，一切正常。

  - id: membership-check-share
    prompt: 某个 Service 有九个正常的 Pod。一个没有运行服务器的游离 Pod 成了它的就绪端点。客户端会看到什么？
    options:
      - id: retried
        text: 不会出错，因为 Service 会改试另一个 Pod。
        why: Service 不会重试，拒绝会直接返回给客户端。
      - id: tenth
        text: 只要游离 Pod 还在，大约每十次连接就有一次被拒绝。
        correct: true
        why: 游离 Pod 是十个就绪端点之一，分到的连接和其他端点一样多。
      - id: removed
        text: 出现几次错误后，Service 就不再使用游离 Pod。
        why: 没有任何机制在监视失败的请求。只要游离 Pod 匹配选择器并且就绪，就会一直被使用。

  - id: membership-work-debug-pod
    prompt: 这份汇报中，哪一点值得警惕？
    options:
      - id: count-wrong
        text: 数量。多了第三个 Pod，Deployment 不可能还显示 2/2。
        why: Deployment 确实会显示 2/2。调试 Pod 没有哈希标签，ReplicaSet 不会把它计算在内。
      - id: deleted-later
        text: Pod 本身。下次上线时，Deployment 会把它删除。
        why: 上线只是对各个 ReplicaSet 扩缩容，而这个 Pod 不属于其中任何一个。无论上线多少次，它都还在。
      - id: conclusion
        text: 结论。2/2 没有错，但 Service 有自己的选择器。
        correct: true
        why: 如果 Service 的选择器是 `app=web`，调试 Pod 现在就已经是它的端点之一了。

  - id: membership-pods-first
    prompt: 两个手动创建的 Pod 正在运行旧镜像。这时你创建了一个副本数为 3 的 ReplicaSet，选择器与这两个 Pod 匹配，模板中用的是新镜像。ReplicaSet 会怎么做？
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: 新建三个 Pod，总共五个。
        why: ReplicaSet 会先收养匹配的 Pod，再清点数量，即使这些 Pod 比它更早存在也一样。
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: 收养这两个 Pod，再新建一个。
        correct: true
        why: 被收养的两个 Pod 会继续运行旧镜像，因为模板只在新建 Pod 时才会用到。
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: 收养这两个 Pod，再按模板替换它们。
        why: ReplicaSet 不会拿 Pod 与模板比较。按新模板替换 Pod 是 Deployment 的工作。
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: 两个 ReplicaSet 的选择器相同，副本数都是 2。稳定下来之后，有几个 Pod 在运行？为什么？
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: 两个，因为两个 ReplicaSet 统计的是同一批 Pod。
        why: ReplicaSet 只统计自己控制的 Pod，而一个 Pod 最多只能有一个控制器。
        prints: '^2$'
      - id: fight
        text: 无法稳定，因为双方都会把对方的 Pod 当作多余的删除。
        why: 对方 Pod 的属主引用指向另一个 ReplicaSet，所以双方都会忽略这些 Pod。
      - id: four
        text: 四个，因为各自只统计自己控制的 Pod。
        correct: true
        why: 标签决定哪些 Pod 是候选对象，属主引用决定每个 Pod 属于哪个 ReplicaSet。
        prints: '^4$'

  - id: membership-terminating
    prompt: 一个没有属主的 Pod 正在终止，宽限期还剩两分钟。这时你创建了一个副本数为 1 的 ReplicaSet，选择器与这个 Pod 匹配。ReplicaSet 会怎么做？
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: 忽略这个正在终止的 Pod，立即新建一个。
        correct: true
        why: 终止中的 Pod 既不会被收养，也不会被计入副本数，所以在一段时间内，会有两个 Pod 与选择器匹配。
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: 收养这个 Pod，等它消失后再新建一个。
        why: ReplicaSet 不会收养终止中的 Pod，也不会等待它退出。
        prints: 'leaving +late'
      - id: rescues
        text: 收养这个 Pod，并取消删除。
        why: 删除一旦开始，无论是你还是控制器都无法取消。
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: 某个 Service 的选择器是 `app=web`，后端是一个副本数为 2 的 Deployment。为了隔离其中一个 Pod，你删除了它的 `pod-template-hash` 标签。之后 Service 有几个端点？
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: 一个，这个 Pod 被移出了 Service。
        why: Service 的选择器不含哈希标签，所以这个 Pod 仍然匹配。而且 ReplicaSet 还会补上一个新 Pod。
        prints: '^1$'
      - id: two
        text: 两个，这个 Pod 被移出，由新 Pod 接替。
        why: 新 Pod 确实会加入 Service，但原来的 Pod 仍带有 `app=web`，所以也会留下。
        prints: '^2$'
      - id: three
        text: 三个，这个 Pod 还在，新 Pod 也加入了。
        correct: true
        why: 你只是把 Pod 移出了 ReplicaSet，并没有移出 Service。要同时移出两者，应该修改 `app` 标签。
        prints: '^3$'

  - id: membership-unready
    prompt: 一个运行中的 Pod 与 Service 的选择器匹配，但就绪探针一直失败。它在 EndpointSlice 中是什么状态？
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: 在探针成功之前，不会被列出。
        why: 只要 Pod 匹配且有 IP 地址，无论是否就绪都会被列出。所以只数地址很容易得出错误的结论。
        prints: '^$'
      - id: listed
        text: 会被列出，`ready` 和 `serving` 均为 false。
        correct: true
        why: 标签决定 Pod 是否被列出，状况决定它是否应该接收流量。
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: 会被列出，`ready` 为 false，`serving` 为 true。
        why: 正在终止但探针仍然成功的 Pod 才是这种组合。`serving` 反映的是 Pod 是否就绪，所以这里为 false。
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: 两个手写的 ReplicaSet 都以 `app=twin` 为选择器，它们的 Pod 也在正常运行。可是 `kubectl get replicasets -l app=twin` 却什么也查不到。为什么？
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: '`-l` 查的是 ReplicaSet 自身的标签，而它们没有。'
        correct: true
        why: ReplicaSet 自身的标签、选择器和模板中的标签是三个不同的字段。选择器可以用 `-o wide` 查看。
        prints: '^No resources found'
      - id: pods-only
        text: '`-l` 只适用于 Pod，不能用来筛选其他类别的对象。'
        why: 任何对象都可以带标签，`-l` 对它们都适用。
      - id: hash
        text: 查询条件中还需要加上 `pod-template-hash` 标签。
        why: 增加条件只会缩小结果的范围。何况只有 Deployment 才会添加这个标签。
