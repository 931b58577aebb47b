version: 1
challenges:
  - id: incident-debug-pod
    title: 每三个请求就有一个失败
    symptom: 从今天早上起，发往 `web` 的请求约有三分之一被拒绝。Deployment 显示 2/2，它的两个 Pod 都没有错误日志。
    goals:
      serving:
        text: Service 的就绪端点始终不少于两个。
        unmet: Service 的就绪端点一度少于两个，客户察觉到了。请撤销到那之前。
      only-web:
        text: 只有 Deployment 的 Pod 接收流量。
        unmet: Service 仍列着一个不属于该 Deployment 的 Pod。
      lasts:
        text: 下次发布之后依然如此。
        unmet: 我们重启了 Deployment，Service 没有跟上。它的选择算符不能依赖 `pod-template-hash`，也不能依赖只有现有 Pod 才带的标签。
    signs:
      extra-label: '`debug` 多了一个标签，但仍带着 `app=web`。Service 只看选择算符中的键，所以新增标签不会把任何 Pod 移出去。'
    hints:
      - Deployment 和 Service 各有一个选择算符。它们选出的 Pod 相同吗？
      - 在图中逐个选择 Pod，看看 Service 如何看待它。
      - 在不该出现的那个 Pod 上，修改或移除 Service 所要求的标签。
    debrief: 一个调试 Pod 带着 `app=web`。它没有 `pod-template-hash`，所以没有 ReplicaSet 计入它，但 Service 只要求 `app=web`。光看 Deployment 的计数，永远发现不了这个问题。
    taughtIn: membership#two-selectors

  - id: incident-migration-job
    title: 接走了流量的迁移任务
    symptom: 数据库迁移一开始，错误就出现了。迁移还要运行将近一个小时，而且不能中断。
    goals:
      migrating:
        text: 迁移的 Pod 保持运行。
        unmet: 迁移的 Pod 已不在运行。中止它，数据库就只改了一半；等它跑完，错误就要持续一个小时。
      owned:
        text: 该 Pod 仍属于 Job。
        unmet: Pod 还在运行，但已不属于它的 Job。如果 Job 已被删除，迁移失败后就不会重试；如果 Job 只是失去了这个 Pod，它会再启动一次迁移，与第一次同时运行。
      serving:
        text: Service 的就绪端点始终不少于两个。
        unmet: Service 的就绪端点一度少于两个。如果要收窄选择算符，必须先让目标 Pod 带上新标签。
      only-web:
        text: 只有 Deployment 的 Pod 接收流量。
        unmet: Service 仍列着一个不属于该 Deployment 的 Pod。
      lasts:
        text: 下次发布之后依然如此。
        unmet: 我们重启了 Deployment，Service 没有跟上。Service 的选择算符所需的标签，必须写在 Deployment 的模板里。
    signs:
      extra-label: Job 的 Pod 多了一个标签，但仍是端点。Service 无法表达“不带这个标签”。让这个 Pod 进来的是 `app=web`。
    hints:
      - Service 列出了哪些 Pod？它们的属主各是谁？
      - Job 的模板不能修改，但运行中的 Pod 的标签可以。
      - Job 靠自己专用的标签查找 Pod，而不是靠 `app`。所以修改那个 Pod 的 `app` 不会影响 Job。
    debrief: Job 的模板带上了应用的标签，Helm Chart 给所有对象统一打标签时就会这样。修改 Pod 的标签只能解决眼前的问题。下次迁移时，要给 Job 换用别的标签，或者让 Service 要求一个只有服务端 Pod 才有的标签。
    taughtIn: selectors#extra-label

  - id: incident-webhook
    title: 三次只响应两次的 Webhook
    symptom: 某个集群扩展组件有两个 Deployment：`webhook` 和 `manager`。对 Service `webhook` 的调用时不时失败。两个 Deployment 都不可少，而且只要 Service 是空的，谁也部署不了任何东西。
    goals:
      serving:
        text: Service 始终不为空。
        unmet: Service 一度没有就绪端点。先给 Pod 加上新标签，再让选择算符要求它。
      manager:
        text: Deployment `manager` 有就绪的 Pod。
        unmet: 没有哪个名为 `manager` 的 Deployment 有就绪的 Pod。错误是停了，扩展组件也跟着停了。
      only-webhook:
        text: 只有 webhook 的 Pod 接收流量。
        unmet: Service 列出的并不恰好是 webhook 的那些 Pod。
      lasts:
        text: 下次发布之后依然如此。
        unmet: 我们重启了 webhook，Service 就找不到它了。手工加在 Pod 上的标签会随这些 Pod 一起消失，新 Pod 只有模板里的标签。
    hints:
      - 有没有哪个标签是 webhook 的 Pod 有，而 manager 的没有？
      - Deployment 的选择算符不能修改，但它的模板可以增加标签。Service 的选择算符可以修改。
      - 在 `operator.yaml` 中给 webhook 的模板加一个标签并应用。之后再把它加到 Service 的选择算符里，再次应用。
    debrief: 两个 ReplicaSet 靠 `pod-template-hash` 区分，所以两个 Deployment 看起来都正常。Service 能依据的却只有共用的标签。修复的顺序很重要：先改 Pod，再改选择算符。
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: 背后空无一人的 Service
    symptom: 新应用已经启动，有两个就绪的 Pod。它的 Service 有地址，但所有连接都失败。
    goals:
      only-web:
        text: Service 把流量发给 Deployment 的 Pod。
        unmet: Service 没有列出 Deployment 的两个 Pod。
      lasts:
        text: 下次发布之后依然如此。
        unmet: 我们重启了 Deployment，Service 没有列出新 Pod。
      port:
        text: Service 保留原有端口。
        unmet: 客户端连接的是 8080 端口，而 Service 已不再提供该端口。
    signs:
      released: 改了标签的 Pod 匹配 Service，却不再匹配它们的 ReplicaSet。ReplicaSet 释放了它们并另建了新的，于是流量发给了永远不会被更新的 Pod。应该改的是 Service。
    hints:
      - 在图中选一个 Pod。它不满足哪个条件？
      - 标签是精确比较的，区分大小写。
    debrief: 选择算符写的是 `frontEnd`，Pod 上却是 `frontend`。什么也匹配不到的选择算符是合法的，所以没有任何警告。两边不一致时，改牵连较少的那一边。
    taughtIn: selectors#queries

  - id: incident-version-selector
    title: 被拒绝的升级
    symptom: '`kubectl apply -f v2.yaml` 失败了。请在不中断服务的前提下让 `busybox:1.37` 投入使用，并确保下一次升级不会以同样的方式失败。'
    goals:
      serving:
        text: Service 的就绪端点始终不少于两个。
        unmet: Service 的就绪端点一度少于两个。删除 Deployment 会连带删除它的 Pod，所以接替的 Pod 必须先就绪。
      upgraded:
        text: 所有流量都发给属于 Deployment 且运行 `busybox:1.37` 的 Pod。
        unmet: 有的端点不是属于 Deployment 且使用新镜像的 Pod。
      no-version:
        text: 没有 Deployment 按版本选择。
        unmet: 仍有 Deployment 的选择算符含有 `version`，它的 Pod 永远换不了版本。
    hints:
      - 运行命令，看看报错。这个对象上的那个字段永远不能修改。
      - 你需要一个新的 Deployment。Service 不在乎 Pod 来自哪个 Deployment。
      - 在 `v2.yaml` 中改掉名称，并把 `version` 从选择算符中去掉，模板里的保留。应用它，等新 Deployment 就绪后再删除旧的。
    debrief: Deployment 的选择算符创建后不能修改，所以只应包含永不改变的标签。你也可以用 `--cascade=orphan` 删除旧 Deployment：只按 `app=web` 选择的新 Deployment 会收养旧的 ReplicaSet，再滚动替换。
    taughtIn: ownership#cascading

  - id: incident-quarantine
    title: 保留现场
    symptom: 三个 Pod 中有一个在返回错误，监控系统已给它打上 `errors=high`。开发人员想趁它还在出问题时进去看看。
    goals:
      kept:
        text: 故障 Pod 保持运行。
        unmet: 故障 Pod 已被删除，证据也跟着没了。
      serving:
        text: Service 的就绪端点始终不少于两个。
        unmet: Service 的就绪端点一度少于两个。
      out:
        text: 全部流量由 Deployment 的三个正常 Pod 接收。
        unmet: Service 列出的并不恰好是 Deployment 的三个正常 Pod。
    signs:
      hash-only: 去掉哈希标签后，这个 Pod 离开了 ReplicaSet，空缺也补上了。但 Service 从未要求哈希标签，仍在给它发流量。
    hints:
      - 这个 Pod 得离开两个集合：ReplicaSet 的和 Service 的。
      - 哪个标签是两个选择算符都要求的？
    debrief: 修改 `app`，两个选择算符就同时不满足了。Service 移除这个 Pod，ReplicaSet 释放它并另补一个。此后没有谁会清理它，研究完记得删除。
    taughtIn: membership#scale-down

  - id: incident-release-script
    title: 抢跑的脚本
    symptom: '`release.sh` 先让 `web` 上线，再启动一项迁移，迁移不能与旧 Pod 同时运行。上周却同时运行了。请修改脚本，并用 `sh release.sh` 试运行（此 Shell 不支持循环）。我们会在宽限期各不相同的全新集群中运行它，同时 `web-admin` 也在重启。'
    goals:
      gentle:
        text: Service 始终不为空，旧 Pod 享有完整的宽限期。
        unmet: 脚本清空了 Service，或打断了旧 Pod 的关闭过程。被强制删除的 Pod 会从 API 中消失，其容器却可能仍在运行。
      waits:
        text: '`web` 的旧 Pod 全部消失后，Job `migrate` 才启动。'
        unmet: 在我们的某次运行中，新镜像或 Job 没有出现，或者 Job 启动时还有旧 Pod。`rollout status` 不会等待终止中的 Pod，固定时长的 `sleep` 也无法适应所有宽限期；不设置 `--timeout` 时，`kubectl wait` 等 30 秒就会放弃。
      prompt:
        text: Job 在此后 30 秒内启动。
        unmet: 在我们的某次运行中，旧 Pod 早已消失，脚本却还在等。它要么休眠了固定的时长，要么等的不是 `web` 的旧 Pod。
    hints:
      - 运行脚本，观察图示。Job 出现时，还有什么没消失？镜像和 Job 会留下来，所以再试之前请先撤销这次运行。
      - 事后旧 ReplicaSet 已经没了，而 `app=web` 又会匹配 `web-admin`。在上线之前找出旧 Pod 更容易。
      - 用 `OLD=$(kubectl get pods -l … -o name)` 记下它们，之后再运行 `kubectl wait --for=delete $OLD --timeout=1h`。
    debrief: 旧 Pod 被标记为删除时，上线就算完成，而不是等到它们消失。事先记下它们，就能准确知道该等哪些 Pod，不管要等多久。
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: 一个名称，十次查询
    symptom: '`web` 整天都在调用环境变量 `API_HOST` 中的主机，每次解析要花十次查询。它的代码还用到了名称 `search` 和 `cart.shop`，这两个你改不了。'
    goals:
      near:
        text: '`search` 仍能解析。'
        unmet: '`search` 解析不了了。它需要集群的名称服务器和搜索列表。'
      far:
        text: '`cart.shop` 仍能解析。'
        unmet: '`cart.shop` 解析不了了。这个镜像用的是 musl，只要名称的点数不少于 `ndots`，它就跳过搜索列表。'
      cheap:
        text: '`API_HOST` 中的主机两次查询即可解析。'
        unmet: '`API_HOST` 中的名称需要的查询超过两次，或没有指向该 API。'
    signs:
      pinned: 把地址写进 `hostAliases` 确实不用查询，但 API 一搬家，这个地址就错了。
    hints:
      - 用 `kubectl exec deployment/web -- resolve api.example.com` 观察查询，再看看该 Pod 的 `/etc/resolv.conf`。
      - 数数这三个名称各有几个点。有没有一个阈值能把它们分开？
      - 在模板的 `dnsConfig.options` 下设置 `ndots`（`value` 要加引号），或在 `API_HOST` 的名称末尾加点。
    debrief: 排在名称本身前面的，有集群的三个搜索域和节点的一个。`ndots:2` 让 `api.example.com` 直接向外查询，同时让 `cart.shop` 继续走搜索列表。末尾加点则只对这一个名称生效。
    taughtIn: dns#search

  - id: incident-alpine
    title: 在另一个容器里明明可以
    symptom: '`reports` 和 `web` 的 DNS 设置相同，都要连接环境变量 `CART_HOST` 中的主机。自从 `web` 换了更小的镜像，就找不到这个主机了。'
    goals:
      reports:
        text: '`reports` 仍能找到 Service。'
        unmet: '`reports` 已无法用其 `CART_HOST` 中的名称找到 Service。'
      web:
        text: '`web` 也能按名称找到它。'
        unmet: '`web` 无法用其 `CART_HOST` 中的名称找到 Service。'
    signs:
      more-search: '`web` 的搜索列表变长了，却用不上。在 `ndots:1` 下，带点的名称 musl 只按原样查询，然后就停下。'
    hints:
      - 试试 `kubectl exec deployment/web -- getent ahosts cart.shop`，再到 `reports` 中运行同样的命令。
      - 两个文件相同，但镜像的 C 库不同。看看 `ndots`。
      - 把 `ndots` 调到大于名称中的点数，或使用 Service 的完整名称。
    debrief: 这个名称一直是先按原样查询，也一直失败。glibc 随后回头使用搜索列表，掩盖了这个错误。musl 不会这样做。
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: 无法上报的代理
    symptom: 一个监控代理运行在节点自己的网络上，它要测量的正是这个网络。它找不到环境变量 `COLLECTOR` 所指的 Service，而其他 Pod 都能找到。
    goals:
      on-host:
        text: 代理仍使用主机网络。
        unmet: 主机网络上没有代理，它也就没什么可测量的了。
      finds:
        text: 它能按名称找到采集器。
        unmet: 代理无法用其 `COLLECTOR` 中的名称找到 Service。
    signs:
      full-name: 只要代理询问的还是节点的名称服务器，名称写得再长也没用，那台服务器从没听说过 `cluster.local`。
    hints:
      - 用 `kubectl exec daemonset/agent -- cat /etc/resolv.conf` 查看代理的文件。
      - 在主机网络上，默认的 `dnsPolicy` 效果等同于 `Default`。另有一种策略不会这样。
    debrief: 启用 `hostNetwork` 后，`ClusterFirst` 会不声不响地把节点的 DNS 设置交给 Pod。`ClusterFirstWithHostNet` 给的才是集群的设置。
    taughtIn: dns#policies

  - id: incident-coredns
    title: 所有名称都解析不了
    symptom: 升级之后，集群里什么名称都解析不了。ConfigMap 在 `coredns.yaml` 中，`node-resolv.conf` 代表 kubelet 在节点上读取的文件。
    goals:
      inside:
        text: 集群内的名称能解析，CoreDNS 重启后也一样。
        unmet: 我们重启了 CoreDNS 的 Pod，`web` 解析不了 `kubernetes`。
      outside:
        text: 外部名称也是如此。
        unmet: 我们重启了 CoreDNS 的 Pod，`web` 解析不了集群外的名称。
    signs:
      no-loop: 没有 `loop`，CoreDNS 能启动，但仍会转发给自己。你只是拆掉了警报器。
      loops: 文件现在能加载了，CoreDNS 却因为别的原因停止。再看一次日志。
    hints:
      - 从 `kubectl logs -n kube-system -l k8s-app=kube-dns` 开始。
      - '`proxy` 已被 `forward` 取代。编辑 `coredns.yaml`，运行 `kubectl replace -f coredns.yaml`，再删除 Pod，让它们立即重试。'
      - 在 CoreDNS 的 Pod 内部，`127.0.0.53` 就是 CoreDNS 自己。请转发给节点的解析器所询问的那台服务器。
    debrief: 两个故障，一个藏在另一个后面：一是已不存在的插件，二是指向本地解析器的节点文件。要根治后者，应让 kubelet 的 `resolvConf` 指向写有真正上游的文件。
    taughtIn: coredns#changing

  - id: incident-list-item
    title: 多出来的一个存储桶
    symptom: 团队 `beta` 已经解散，它的存储桶必须删除。直接把它从 `main.tf` 的列表中去掉，会连带替换三个装满数据的存储桶。请得到一份只销毁这一个的计划。我们会在副本上执行它。
    goals:
      kept:
        text: 其他四个存储桶不受影响。
        unmet: 其他团队的存储桶被销毁了。在 `count` 下，`beta` 之后的每一项都会移到新位置。
      gone:
        text: '`beta` 的存储桶被销毁。'
        unmet: apply 之后，`beta` 的存储桶还在，或者有另一个顶替了它。`state rm` 只是从状态中删去存储桶的记录，并不销毁它。
      settled:
        text: 此后计划中不再有任何变更。
        unmet: apply 之后，`terraform plan` 失败，或仍发现变更。
    signs:
      no-plan: 当前配置无法生成计划。请运行 `terraform plan`，看看报错。
      no-moves: '`for_each` 让每个存储桶都有了新地址，Terraform 把它们都当成了新的存储桶。要告诉它保留的四个各自去了哪里。'
    hints:
      - 去掉 `beta`，运行 `terraform plan`。实例的地址是由什么构成的？
      - 使用 `for_each = toset(local.teams)`，地址就不会依赖其他列表项。
      - 为每个要保留的存储桶添加一个 `moved` 块，从旧索引移到新键。`[1]` 留在原处。
    debrief: Terraform 按地址比较，所以要保住实例，就得把它带到新地址。现在地址都是键了，下次再有团队离开，改一行就行。
    taughtIn: terraform#keys
