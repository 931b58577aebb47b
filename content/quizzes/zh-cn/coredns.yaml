version: 1
questions:
  - id: coredns-predict-order
    prompt: 某个 Corefile 把 `forward`（将所有名称转发给上游服务器）写在 `kubernetes`（掌握各个 Service）的上一行。对 Service 的查询由哪个插件应答？
    check: { lab: corefile-order, step: order }
    options:
      - id: forward
        text: '`forward`，因为它在前面。名称找不到。'
        why: 插件在文件中的顺序不起作用。
        prints: '^$'
      - id: kubernetes
        text: '`kubernetes`，尽管它在后面。名称能找到。'
        correct: true
        why: 插件的运行顺序在编译 CoreDNS 时就已确定，`kubernetes` 排在 `forward` 之前。
        prints: '^10\.43\.0\.80$'
      - id: refuses
        text: 都不是。CoreDNS 拒绝这种顺序的文件。
        why: 插件按什么顺序写都可以，CoreDNS 会自己排序。

  - id: coredns-check-missing-service
    prompt: 使用默认的 Corefile 时，收到一个对 `example.com.svc.cluster.local` 的查询，这是搜索列表生成的候选名称之一。由哪个插件应答？
    options:
      - id: kubernetes
        text: '`kubernetes`，返回 NXDOMAIN。'
        correct: true
        why: 这个名称在 `kubernetes` 的区域内，而 `fallthrough` 只适用于 `arpa` 区域。这次查询不会离开集群。
      - id: forward
        text: '`forward`，因为没有 Service 叫这个名称。'
        why: 不管名称是否存在，都由负责该区域的插件给出最终应答。
      - id: nobody
        text: 没有插件应答，查询超时。
        why: “名称不存在”也是应答，而且会立即返回。

  - id: coredns-check-cap
    prompt: 上游给 `example.com` 的 TTL 是 300 秒，Corefile 里写的是 `cache 30`。Pod 看到的 TTL 是多少？
    check: { lab: corefile-chain, step: capped }
    options:
      - id: upstream
        text: 完整的 300 秒。
        why: 缓存会把 TTL 改写为自己将保留该应答的时长。
        prints: '\s300\s'
      - id: capped
        text: 至多 30 秒。
        correct: true
        why: '`cache` 后面的数字是上限。如果 TTL 是 10，就仍是 10。'
        prints: '\s30\s'
      - id: sum
        text: 合计 330 秒。
        why: 缓存的时限不会与上游的 TTL 相加。
        prints: '\s330\s'

  - id: coredns-check-restart
    prompt: 写坏的 Corefile 已在 ConfigMap 里放了一个月，两个 CoreDNS Pod 都是在那之前启动的。现在腾空一个节点，其中一个 Pod 被替换。会怎样？
    options:
      - id: old-file
        text: 新 Pod 用上次加载成功的 Corefile 启动。
        why: 那份 Corefile 只存在于旧 Pod 的内存里。新 Pod 只有 ConfigMap 可用。
      - id: outage
        text: 新 Pod 崩溃，整个集群的 DNS 中断。
        why: 暂时还不会。另一个旧 Pod 仍是 `kube-dns` 的就绪端点。
      - id: half
        text: 新 Pod 崩溃，旧 Pod 承担全部查询。
        correct: true
        why: Service 的选择器匹配两个 Pod，但只有旧 Pod 就绪。再重启一次，服务就会中断。

  - id: coredns-work-still-resolves
    prompt: 这份汇报中，哪一步推理站不住脚？
    options:
      - id: wait
        text: 五分钟太短，新文件还来不及到达 Pod。
        why: 通常两分钟就够了。
      - id: works
        text: 名称能解析，不代表新文件已加载。
        correct: true
        why: 重新加载失败后，CoreDNS 会继续按旧文件提供服务，容器也不会重启。
      - id: accepted
        text: API 服务器不可能不经检查就接受它。
        why: API 服务器不检查 Corefile，只把它当作普通的字符串。

  - id: coredns-move-cache
    prompt: 为了加快解析，你把 `cache 30` 从块的末尾附近挪到了第一行。会有什么变化？
    options:
      - id: faster
        text: 查询改为先经过缓存，再到 `kubernetes`。
        why: 不管写在哪里，查询本来就先经过缓存。
      - id: fails
        text: 文件无法再加载。
        why: 插件可以按任意顺序书写。
      - id: nothing
        text: 没有变化，查询的路径照旧。
        correct: true
        why: 缓存在链中的位置在编译时就定了。

  - id: coredns-stub-cache
    prompt: 你为 `corp.example:53` 添加了一个只有 `forward` 的服务器块。`.:53` 块里有 `cache 30`。`git.corp.example` 的应答会被缓存吗？
    options:
      - id: no
        text: 不会。只运行新块的插件。
        correct: true
        why: 查询只由一个块处理，而且不会继承其他块的配置。要给新块单独配上 `cache` 和 `errors`。
      - id: yes
        text: 会。`.` 包含所有名称。
        why: 确实包含，但查询会交给区域更长的块，另一个块不会参与。
      - id: order
        text: 只有新块写在 `.:53` 之后才会。
        why: 选哪个块看的是区域，不是顺序。

  - id: coredns-negative
    prompt: Corefile 中有 `kubernetes`、`forward`、`cache 30` 和 `reload`。客户端在你创建某个 Service 的前一刻查询了它，创建后又马上查了一次。为什么两次都可能失败？
    options:
      - id: reload
        text: CoreDNS 重新加载时才得知新的 Service。
        why: '`reload` 只监视 Corefile。`kubernetes` 监视着 API 服务器，会立即发现新的 Service。'
      - id: cached
        text: 第一次的应答 NXDOMAIN 被缓存了。
        correct: true
        why: '`cache` 也会缓存 NXDOMAIN，这里最长 30 秒。当前的 kubeadm 对集群内的名称关闭了缓存，从而避免了这个问题。'
      - id: endpoints
        text: Service 还没有就绪端点。
        why: 不管有没有就绪端点，普通 Service 的名称都能解析。

  - id: coredns-loop
    prompt: CoreDNS 的 Pod 不断崩溃，日志说检测到了环路。有人建议删掉 `loop` 这一行。这样做会怎样？
    options:
      - id: mends
        text: Pod 能启动，DNS 恢复正常，因为起因就是这个插件。
        why: 这个插件只负责检测环路。起因在于 `forward` 指向的上游。
      - id: hides
        text: Pod 能启动，但外部域名的查询会陷入环路。
        correct: true
        why: CoreDNS 仍会转发给自己。应当给 `forward` 一个真正的上游，或修正 kubelet 的 `resolvConf`。
      - id: required
        text: 没有用。少了 `loop`，CoreDNS 无法启动。
        why: 每个插件都是可选的，`loop` 也不例外。

  - id: coredns-first-fault
    prompt: 某个 Corefile 的第 9 行有已被移除的选项 `upstream`，第 13 行有漏了空格的 `prometheus:9153`。CoreDNS 会报告什么？
    check: { lab: corefile-faults, step: first }
    options:
      - id: line-nine
        text: 第 9 行，即文件中的第一个错误。
        why: CoreDNS 先检查所有插件的名称，然后才读取各插件的选项。
        prints: 'Corefile:9 '
      - id: line-thirteen
        text: 只报告靠后的第 13 行。
        correct: true
        why: 未知插件先被发现，而 CoreDNS 遇到一个错误就停下。第 9 行要等到之后再试时才会报告。
        prints: "^Corefile:13 .*prometheus:9153'$"
      - id: both
        text: 按顺序报告这两行。
        why: CoreDNS 每次只报告一个错误。
        prints: '\n'

  - id: coredns-ready
    prompt: 为什么 Corefile 里既有 `health` 又有 `ready`？
    options:
      - id: different
        text: 服务器可能已经存活，却还不能应答任何查询。
        correct: true
        why: 加载 Service 期间，`health` 就返回 OK，所以容器不会被重启；`ready` 此时还不返回 OK，所以 Pod 收不到查询。
      - id: upstream
        text: '`ready` 用来检查外部域名是否能正常解析。'
        why: 两者都不询问上游。即使外部解析全部失败，它们也都可能返回 OK。
      - id: spare
        text: 两者互为备份，一个失效时用另一个。
        why: kubelet 用 `health` 判断是否重启容器，用 `ready` 判断 Pod 是否就绪。
