version: 1
order: by-difficulty
challenges:
  - id: incident-debug-pod
    title: 每三个请求就有一个失败
    symptom: 从今天早上起，发往 `web` 的请求约有三分之一被拒绝。Deployment 显示 2/2，它的两个 Pod 都没有错误日志。
    goals:
      serving:
        text: 能响应的就绪端点始终不少于两个。
        unmet: 能响应的就绪端点曾少于两个。请用“撤销”回到出问题之前。
      only-web:
        text: 所有请求都得到响应，且由工作负载管理的至少两个 Pod 处理。
        unmet: 有的请求没有得到应用自己的 Pod 的响应，或者作出响应的 Pod 不足两个。
      lasts:
        text: 下次发布期间和之后，修复依然有效。
        unmet: 我们尝试了下一次发布，结果出了问题。
    signs:
      extra-label: '`debug` 多了一个标签，但仍带着 `app=web`。Service 只看选择器中的键，所以新增标签不会把 Pod 移出 Service。'
      pinned: Service 的选择器含有 `pod-template-hash`，而每次发布的 Pod 都会得到一个新的值。
    hints:
      - Deployment 和 Service 各有一个选择器。它们选出的 Pod 相同吗？
      - 把每个 Pod 的标签和 Service 的选择器对照一下。它选中了哪些 Pod？
      - 找到混进来的那个 Pod，修改或移除 Service 选择器用到的标签。
    debrief: 有个调试用的 Pod 带着 `app=web` 标签。它没有 `pod-template-hash`，所以不会被任何 ReplicaSet 计入；而 Service 只按 `app=web` 选择，照样把流量发给了它。光看 Deployment 的副本数，永远发现不了这个问题。
    taughtIn: membership#two-selectors
    placements:
      in-a-deployment:
        signs:
          in-template: Deployment `debug` 又按模板中的标签创建了一个 Pod。
        hints:
          - Deployment 和 Service 各有一个选择器。它们选出的 Pod 相同吗？
          - 找到混进来的那个 Pod。它的属主是谁？它的标签从何而来？
          - 修改那个 Deployment 的 Pod 模板中的标签，这样它以后创建的 Pod 也不会被选中。
        debrief: 一个调试用的 Deployment 在 Pod 模板里带了 `app=web`。Service 只按这个标签选择，不管 Pod 属于谁。删掉 Pod 只会再来一个，所以要改的是模板或 Service。

  - id: incident-migration-job
    title: 迁移 Job 收到了流量
    symptom: 数据库迁移一开始，错误就出现了。迁移还要运行将近一个小时，而且不能中断。
    goals:
      migrating:
        text: 迁移的 Pod 不被中断。
        unmet: 迁移被中断，数据库只迁移了一半。
      owned:
        text: 该 Pod 仍属于 Job。
        unmet: Pod 还在运行，但已不属于原来的 Job。如果 Job 已被删除，迁移失败后就不会重试；如果 Job 只是找不到这个 Pod 了，它会再启动一次迁移，与第一次同时运行。
      serving:
        text: 能响应的就绪端点始终不少于两个。
        unmet: 能响应的就绪端点曾少于两个。请用“撤销”回到出问题之前。
      only-web:
        text: 半小时之内，所有请求都得到响应，且由应用的至少两个 Pod 处理。
        unmet: 在结束时或半小时之后，仍有请求没有得到应用自己的 Pod 的响应，或者作出响应的 Pod 不足两个。
      lasts:
        text: 下次发布期间和之后，修复依然有效。
        unmet: 我们尝试了下一次发布，结果出了问题。
    signs:
      extra-label: Job 的 Pod 多了一个标签，但仍是端点。Service 的选择器无法排除某个标签，只要 Pod 还带着 `app=web`，就会被选中。
      pinned: Service 的选择器含有 `pod-template-hash`，而每次发布的 Pod 都会得到一个新的值。
    hints:
      - Service 的端点包含哪些 Pod？它们的属主各是谁？
      - Job 的 Pod 模板不能修改，但运行中的 Pod 可以改标签。
      - Job 靠自己专用的标签查找 Pod，而不是靠 `app`。所以修改那个 Pod 的 `app` 不会影响 Job。
    debrief: Job 的 Pod 模板带上了应用的标签，Helm Chart 给所有对象统一打标签时就会这样。修改 Pod 的标签只对这一次运行有效。下次迁移之前，应给 Job 换用别的标签，或者在 Service 的选择器中加一个只有服务端 Pod 才有的标签。
    taughtIn: selectors#extra-label
    placements:
      in-the-service:
        hints:
          - Service 的端点包含哪些 Pod？它们的属主各是谁？
          - 对比 Service 的选择器和各个 Pod 的标签。哪个标签只有服务端 Pod 才有？
        debrief: Job 的标签没有问题。Service 按 `team=sales` 选择，而这个标签表示 Pod 归谁管，不表示它做什么，所以该团队的任何 Pod 都会被选中。应当按只有服务端 Pod 才有的标签来选择。

  - id: incident-webhook
    title: Webhook 每三次调用就失败一次
    symptom: 某个集群扩展组件有两个 Deployment：`webhook` 和 `manager`。对 Service `webhook` 的调用时不时失败。两个 Deployment 缺一不可，而且 Service 一旦没有端点，所有人都无法部署。
    goals:
      serving:
        text: Service 始终有能响应的就绪端点。
        unmet: Service 曾没有任何能响应的就绪端点。请用“撤销”回到出问题之前。
      only-webhook:
        text: 所有调用都得到响应，且由运行 Webhook 的至少两个 Pod 处理。
        unmet: 有的调用没有得到 Webhook 自己的 Pod 的响应，或者作出响应的 Pod 不足两个。
      lasts:
        text: 下次发布期间和之后，修复依然有效。
        unmet: 我们尝试了下一次发布，结果出了问题。
    signs:
      manager: Deployment `manager` 不存在，或没有就绪的 Pod。少了它，扩展组件就无法工作。
      pinned: Service 的选择器含有 `pod-template-hash`，而每次发布的 Pod 都会得到一个新的值。
      by-hand: Service 的选择器用到了任何 Pod 模板里都没有的标签。新 Pod 的标签来自模板，不会从被替换的 Pod 继承。
    hints:
      - 有没有哪个标签是 `webhook` 的 Pod 有，而 `manager` 的没有？
      - Deployment 的选择器不能修改，但可以给 Pod 模板增加标签。Service 的选择器则可以修改。
      - 在 `operator.yaml` 中给 `webhook` 的 Pod 模板加一个标签，应用该文件。完成后再把这个标签加到 Service 的选择器里，再应用一次。
    debrief: 两个 ReplicaSet 靠 `pod-template-hash` 区分，所以两个 Deployment 看起来都正常。但 Service 只按两者共用的标签选择，于是把流量发给了两边。修复的顺序很重要：先给 Pod 加标签，再改选择器。
    taughtIn: ownership#owner-walk

  - id: incident-letter-case
    title: Service 没有端点
    symptom: 新应用已经启动，有两个就绪的 Pod。它的 Service 也有 IP 地址，但所有连接都失败。
    goals:
      only-web:
        text: 发往 Service 8080 端口的所有请求都得到响应，且由工作负载管理的至少两个 Pod 处理。
        unmet: 有的请求没有得到应用自己的 Pod 的响应，或者作出响应的 Pod 不足两个。
      lasts:
        text: 下次发布期间和之后，修复依然有效。
        unmet: 我们尝试了下一次发布，结果出了问题。
    signs:
      released: 改了标签的 Pod 不再匹配原来的 ReplicaSet，于是被释放，并由新的 Pod 接替。以后任何上线都不会更新它们。应该改的是 Service。
      port: 客户端连接的是 TCP 8080 端口。Service 必须提供该端口，并把它转发到 Pod 的 8080 端口。
      pinned: Service 的选择器含有 `pod-template-hash`，而每次发布的 Pod 都会得到一个新的值。
    hints:
      - 看看其中一个 Pod 的标签。它不满足 Service 选择器的哪个条件？
      - 标签必须完全一致才算匹配，而且区分大小写。
    debrief: 选择器写的是 `frontEnd`，Pod 上却是 `frontend`。选择器即使什么也匹配不到，仍然是合法的，所以没有任何警告。选择器与标签不一致时，应修改影响面较小的一方。
    taughtIn: selectors#queries
    placements:
      in-the-pods:
        debrief: 选择器写的是 `frontend`，Pod 上却是 `frontEnd`。选择器即使什么也匹配不到，仍然是合法的，所以没有任何警告。笔误出在 Deployment 上，但它的选择器不能修改，所以改 Service 更快。

  - id: incident-version-selector
    title: 升级被 API 服务器拒绝
    symptom: '`kubectl apply -f v2.yaml` 失败了。请在不中断服务的前提下上线 `busybox:1.37`，并确保下一次升级不会因为同样的原因失败。'
    goals:
      serving:
        text: 请求始终不失败，Service 的就绪端点始终不少于两个。
        unmet: 曾有请求失败，或就绪端点少于两个。旧 Pod 退出之前，新 Pod 必须已经就绪并被 Service 选中。
      upgraded:
        text: 所有请求都由工作负载管理且运行 `busybox:1.37` 的 Pod 响应。
        unmet: 还没有做到所有请求都由至少两个这样的 Pod 响应。
      lasts:
        text: 下一次升级会换用新的版本标签，也能顺利完成，没有请求失败。
        unmet: 我们尝试了下一次升级，结果出了问题。任何选择器都不能依赖随版本变化的标签。
    signs:
      pinned: Service 的选择器含有每次发布都会变化的标签。
    hints:
      - 运行命令，看看报错。Deployment 一经创建，这个字段就不能再修改。
      - 你需要一个新的 Deployment。Pod 来自哪个 Deployment，对 Service 没有影响。
      - 在 `v2.yaml` 中修改 Deployment 的名称，并把 `version` 从选择器中去掉（模板里的保留）。应用该文件，等新 Deployment 就绪后再删除旧的。
    debrief: Deployment 的选择器创建后不能修改，所以只应包含永不改变的标签。另一种解法是用 `--cascade=orphan` 删除旧 Deployment，再创建一个只按 `app=web` 选择的 Deployment。新 Deployment 会收养旧的 ReplicaSet，并通过上线替换其中的 Pod。
    taughtIn: ownership#cascading
    placements:
      in-the-service-too:
        hints:
          - 运行命令，看看报错。Deployment 一经创建，这个字段就不能再修改。
          - 你需要一个新的 Deployment。Service 会选中它的 Pod 吗？
          - 先把 `version` 从 Service 的选择器中去掉。然后在 `v2.yaml` 中修改 Deployment 的名称，并把 `version` 也从它的选择器中去掉。应用该文件，等新 Deployment 就绪后再删除旧的。
        debrief: 两个选择器都含有版本。Deployment 的选择器创建后不能修改，所以只应包含永不改变的标签。Service 的选择器虽然可以修改，但只要含有版本，每次上线都会让它选不到任何 Pod。

  - id: incident-quarantine
    title: 隔离故障 Pod，保留现场
    symptom: 三个 Pod 中有一个在返回错误，监控系统已给它打上 `errors=high` 标签。开发人员想趁故障还在时进去排查。
    goals:
      kept:
        text: 故障 Pod 保持原样，继续运行。
        unmet: 故障 Pod 已被停止或改动，证据没了。
      serving:
        text: 能响应的就绪端点始终不少于两个。
        unmet: 能响应的就绪端点曾少于两个。请用“撤销”回到出问题之前。
      out:
        text: 所有请求都得到响应，且由工作负载管理的至少三个正常 Pod 处理。
        unmet: 有的请求没有得到应用的正常 Pod 的响应，或者作出响应的 Pod 不足三个。
      lasts:
        text: 下次发布顺利完成，且不影响故障 Pod。
        unmet: 我们尝试了下一次发布，结果出了问题。
    signs:
      hash-only: 去掉哈希标签后，这个 Pod 脱离了 ReplicaSet，ReplicaSet 也补建了一个。但 Service 的选择器本来就不含哈希标签，所以流量仍会发给它。
      pinned: Service 的选择器含有 `pod-template-hash`，而每次发布的 Pod 都会得到一个新的值。
    hints:
      - 需要把这个 Pod 同时移出 ReplicaSet 和 Service。
      - 哪个标签同时出现在两个选择器中？
    debrief: 修改 `app` 之后，这个 Pod 与两个选择器都不再匹配。Service 将它移出端点，ReplicaSet 释放它并补建一个。此后它不会被自动清理，排查结束后记得删除。
    taughtIn: membership#scale-down
    placements:
      two-labels:
        hints:
          - 需要把这个 Pod 同时移出 ReplicaSet 和 Service。
          - 看看这两个选择器。它们有共同的标签吗？
        debrief: Service 按 `traffic` 选择，ReplicaSet 按 `app` 选择，所以两个标签都要去掉。只去掉前者的话，ReplicaSet 仍会把这个 Pod 计入，下次发布就会删除它。此后它不会被自动清理，排查结束后记得删除。

  - id: incident-release-script
    title: 发布脚本没有等待旧 Pod
    symptom: '`release.sh` 先上线 `web`，再启动数据迁移。迁移绝不能与旧 Pod 同时运行，上周却出现了这种情况。请修改脚本，并用 `sh release.sh` 试运行。我们会在宽限期分别为 5 秒、60 秒和 900 秒的全新集群中测试你的脚本，测试期间 `web-admin` 也在重启。'
    goals:
      gentle:
        text: 没有请求失败，Service 始终有就绪端点，旧 Pod 的宽限期不被缩短。
        unmet: 在某次试运行中，脚本中断了服务，或打断了旧 Pod 的关闭过程。
      waits:
        text: 脚本上线 `busybox:1.37`，且 `web` 的旧 Pod 全部消失后，Job `migrate` 才启动。
        unmet: 在某次试运行中，新镜像或 Job 没有出现，或者 Job 启动得太早。
      prompt:
        text: 旧 Pod 全部消失后，Job 在 30 秒内启动。
        unmet: 在某次试运行中，`web` 的旧 Pod 消失后，脚本没有及时继续。它应当只等待这些 Pod。
      once:
        text: 迁移只运行一次。
        unmet: 在某次试运行中，脚本不止一次启动了迁移。
    signs:
      gives-up: 不设置 `--timeout` 时，`kubectl wait` 等 30 秒就会超时。
      forced: 被强制删除的 Pod 会从 API 中消失，其容器却可能仍在运行。
    hints:
      - 运行脚本，观察各个 Pod。Job 出现时，还有什么没消失？新镜像和 Job 会留在集群中，所以再试之前请先撤销这次运行。
      - 上线之后，旧 ReplicaSet 已被删除，而 `app=web` 又会匹配 `web-admin` 的 Pod。在上线之前找出旧 Pod 要容易得多。
      - 用 `OLD=$(kubectl get pods -l … -o name)` 记下它们的名称，上线后再运行 `kubectl wait --for=delete $OLD --timeout=1h`。
    debrief: 旧 Pod 被标记为删除后，上线就算完成，哪怕它们还在运行。事先记下它们的名称，就能只等这些 Pod，无论它们要多久才停止。
    taughtIn: ownership#history-limit

  - id: incident-ten-queries
    title: 一次解析要十次 DNS 查询
    symptom: '`web` 不停地调用环境变量 `API_HOST` 指定的主机，每次解析都要发出十次 DNS 查询。它的代码还用到了 `search` 和 `cart.shop` 这两个名称，你不能修改它们。'
    goals:
      near:
        text: '`search` 仍能解析。'
        unmet: '`search` 已无法解析。解析这个名称需要集群的名称服务器和搜索列表。'
      far:
        text: '`cart.shop` 仍能解析。'
        unmet: '`cart.shop` 已无法解析。解析这个名称需要集群的名称服务器和搜索列表。'
      cheap:
        text: '`API_HOST` 中的主机两次查询即可解析。'
        unmet: 解析 `API_HOST` 中的名称用了不止两次查询，或者没有通过 DNS 解析到原来那台主机。
      lasts:
        text: CoreDNS 重启、发布下一个版本之后，修复依然有效。
        unmet: 我们重启了 CoreDNS，并发布了仍基于 Alpine 的下一个版本，之后有目标不再满足。修复必须写在 Pod 模板里，并且对这个镜像有效。
    signs:
      pinned: 把地址写进 `hostAliases` 确实不用查询，但那台主机一换地址，这条配置就错了。
      musl-skips: Alpine 用的是 musl，只要名称中点的个数不少于 `ndots`，它就跳过搜索列表。
    hints:
      - 用 `kubectl exec deployment/web -- resolve api.example.com` 观察查询，再看看该 Pod 的 `/etc/resolv.conf`。
      - 数数这三个名称各有几个点。有没有一个阈值能把它们分开？
      - 在 Pod 模板的 `dnsConfig.options` 下设置 `ndots`（`value` 要加引号）。也可以在 `API_HOST` 的名称末尾加一个点。
    debrief: 解析器在查询名称本身之前，先试了四个搜索域：三个来自集群，一个来自节点。设为 `ndots:2` 后，`api.example.com` 会先按原样查询，`cart.shop` 则仍然使用搜索列表。末尾加点则只让这一个名称跳过搜索列表。
    placements:
      no-threshold:
        hints:
          - 用 `kubectl exec deployment/web -- resolve example.com` 观察查询，再看看该 Pod 的 `/etc/resolv.conf`。
          - 数数 `example.com` 和 `cart.shop` 各有几个点。有哪个 `ndots` 值能把它们区别对待吗？
          - 以点结尾的名称会跳过搜索列表，而 `API_HOST` 中的名称是可以改的。
        debrief: 解析器在查询名称本身之前，先试了四个搜索域：三个来自集群，一个来自节点。`example.com` 和 `cart.shop` 都只有一个点，`ndots` 无法区分它们。末尾加点则只让这一个名称跳过搜索列表。
    taughtIn: dns#search

  - id: incident-alpine
    title: 两个容器中只有一个能解析名称
    symptom: '`reports` 和 `web` 的 DNS 设置相同，都要连接环境变量 `CART_HOST` 指定的主机。自从 `web` 换了更小的镜像，它就解析不了这个主机名了。'
    goals:
      reports:
        text: '`reports` 仍能找到 Service。'
        unmet: '`reports` 已无法用其 `CART_HOST` 中的名称找到 Service。'
      web:
        text: '`web` 也能按名称找到 Service。'
        unmet: '`web` 无法用其 `CART_HOST` 中的名称找到 Service。'
      lasts:
        text: CoreDNS 重启、发布下一个版本之后，修复依然有效。
        unmet: 我们重启了 CoreDNS，并发布了仍基于 Alpine 的下一个版本，之后 `web` 找不到 Service。修复必须写在 Pod 模板里，并且对这个镜像有效。
    signs:
      more-search: '`web` 的搜索列表变长了，但这个名称用不上它。只要名称中点的个数不少于 `ndots`，musl 就只按原样查询，不再尝试搜索列表。'
    hints:
      - 用 `kubectl exec deployment/web -- sh -c 'resolve $CART_HOST'` 观察查询，再到 `reports` 中运行同样的命令。
      - 两个 Pod 的 `/etc/resolv.conf` 相同，但镜像使用的 C 库不同。注意看 `ndots`。
      - 把 `ndots` 调到大于名称中的点数，或使用 Service 的完整名称。
    debrief: 这个名称一直是先按原样查询，而这次查询也一直失败。glibc 失败后会回退到搜索列表，掩盖了配置错误；musl 则没有这种回退。
    taughtIn: dns#two-libraries

  - id: incident-host-network
    title: 主机网络上的代理找不到 Service
    symptom: 为了测量节点的网络，监控代理直接运行在主机网络上。它找不到环境变量 `COLLECTOR` 指定的 Service，而其他 Pod 都能找到。
    goals:
      on-host:
        text: 代理仍使用主机网络。
        unmet: 代理没有运行在主机网络上，也就无法测量节点的网络。
      finds:
        text: 代理能按名称找到采集器。
        unmet: 代理无法用其 `COLLECTOR` 中的名称找到 Service。
      outside:
        text: 代理仍能解析集群外的名称。
        unmet: 代理已无法解析集群外的名称。
      lasts:
        text: CoreDNS 重启、发布下一个版本之后，修复依然有效。
        unmet: 我们重启了 CoreDNS 并发布了下一个版本，之后有目标不再满足。在容器里做的修改会随容器一起消失。另外，CoreDNS 会把查询转发给节点 `resolv.conf` 中的名称服务器，所以那里不能写 CoreDNS 自己。
    signs:
      full-name: 代理查询的仍是节点的名称服务器，那台服务器没有 `cluster.local` 的记录，所以名称写得再完整也没用。
    hints:
      - 用 `kubectl exec daemonset/agent -- cat /etc/resolv.conf` 查看代理的 DNS 设置。
      - 在主机网络上，`dnsPolicy` 的默认值 `ClusterFirst` 效果等同于 `Default`。另有一种策略不会这样。
    debrief: Pod 启用 `hostNetwork` 后，`ClusterFirst` 会让它使用节点的 DNS 设置，而且没有任何提示。要使用集群的 DNS 设置，应指定 `ClusterFirstWithHostNet`。
    placements:
      own-nameserver:
        hints:
          - 用 `kubectl exec daemonset/agent -- cat /etc/resolv.conf` 查看代理的 DNS 设置。它查询的是哪台名称服务器？
          - 只有集群的名称服务器认识 Service 的名称。在主机网络上，`ClusterFirst` 不会使用它，但另有一种策略会。
        debrief: 代理配了集群的搜索域，用的却是节点的名称服务器，那台服务器并不认识 Service。在主机网络上，改成 `ClusterFirst` 得到的仍是节点的设置；`ClusterFirstWithHostNet` 才会使用集群的设置。
    taughtIn: dns#policies

  - id: incident-coredns
    title: 整个集群的 DNS 都不可用
    symptom: 升级之后，集群里的所有 Pod 都无法解析任何名称。CoreDNS 的 ConfigMap 在 `coredns.yaml` 中，`node-resolv.conf` 代表 kubelet 在节点上读取的文件。
    goals:
      inside:
        text: 集群内的名称能解析，包括新建的 Service。
        unmet: 我们新建了一个 Service，`web` 解析不了它的名称。
      outside:
        text: 外部域名也能解析。
        unmet: 查询集群外的名称时，没有得到外部服务器的应答。
      lasts:
        text: CoreDNS 重启、发布下一个版本之后，修复依然有效。
        unmet: 我们重启了 CoreDNS 并发布了 `web` 的下一个版本，之后有目标不再满足。新的 CoreDNS Pod 读取的是此刻的 ConfigMap 和节点的 `resolv.conf`。
      steady:
        text: CoreDNS 持续运行。
        unmet: 我们启动了新的 CoreDNS Pod，五分钟内就有 Pod 崩溃或被终止。看看它的日志和事件。
    signs:
      no-loop: 去掉 `loop` 后 CoreDNS 能启动，但仍会把查询转发给自己。这只是关掉了警报而已。
      loops: Corefile 现在能加载了，CoreDNS 却因为别的原因退出。再看一次日志。
    hints:
      - 从 `kubectl logs -n kube-system -l k8s-app=kube-dns` 开始。
      - '`proxy` 插件已被 `forward` 取代。编辑 `coredns.yaml`，运行 `kubectl replace -f coredns.yaml`，再删除 CoreDNS 的 Pod，让新 Pod 立即启动。'
      - 在 CoreDNS 的 Pod 内部，`127.0.0.53` 就是 CoreDNS 自己。请改为转发到节点解析器所用的上游服务器。
    debrief: 这里有两个问题，前一个掩盖了后一个：Corefile 用了已被移除的插件，而节点的 `resolv.conf` 指向本地解析器。要根治后一个问题，应让 kubelet 的 `resolvConf` 指向写有真正上游服务器的文件。
    placements:
      with-entry:
        goals:
          entry:
            text: 公司内部的名称 `ledger.corp.example` 也能解析。
            unmet: '`web` 没能把 `ledger.corp.example` 解析到正确的地址。这条记录在升级前就写在 Corefile 里，现在仍有人在用。'
      never-ready:
        goals:
          entry:
            text: 公司内部的名称 `ledger.corp.example` 也能解析。
            unmet: '`web` 没能把 `ledger.corp.example` 解析到正确的地址。这条记录在升级前就写在 Corefile 里，现在仍有人在用。'
        signs:
          not-ready: CoreDNS 已经在运行，但它的 Pod 没有就绪，所以 Service 不会把查询发给它们。看看就绪探针检查的是什么。
        hints:
          - 从 `kubectl logs -n kube-system -l k8s-app=kube-dns` 开始。
          - 在 CoreDNS 的 Pod 内部，回环地址就是 CoreDNS 自己。请在 `coredns.yaml` 中改为转发到节点解析器所用的上游服务器，运行 `kubectl replace -f coredns.yaml`，再删除 CoreDNS 的 Pod。
          - 就绪探针访问的是 8181 端口的 `/ready`。这个端点由哪个插件提供？
        debrief: 这里有两个问题，前一个掩盖了后一个：CoreDNS 把查询转发给了自己，于是被 `loop` 终止；而缺少 `ready` 时就绪探针得不到应答，Service 也就没有就绪的端点。
    taughtIn: coredns#changing

  - id: incident-list-item
    title: 从 Terraform 列表中只删除一个存储桶
    symptom: '`beta` 团队已经解散，它的存储桶需要删除。如果直接把它从 `main.tf` 的列表中去掉，其他团队装满数据的存储桶也会被替换。请设法让计划只销毁 `beta` 的存储桶。我们会在状态的副本上执行这份计划。'
    goals:
      kept:
        text: 其他四个存储桶不受影响。
        unmet: 其他团队的存储桶被销毁了，或者脱离了 Terraform 的管理。只有当存储桶在状态中的地址与配置分给该团队的地址一致时，它才会保留。
      gone:
        text: '`beta` 的存储桶被销毁。'
        unmet: apply 之后，`beta` 的存储桶还在，或者有新的存储桶顶替了它。注意，`state rm` 只是从状态中删去记录，并不销毁存储桶。
      settled:
        text: 此后计划中不再有任何变更。
        unmet: apply 之后，`terraform plan` 失败，或仍发现变更。
    signs:
      no-plan: 当前配置无法生成计划。请运行 `terraform plan`，看看报错。
      no-moves: 改用 `for_each` 后，每个存储桶的地址都变了，Terraform 会把它们全当成新的存储桶。需要告诉 Terraform，保留的四个存储桶各自移到了哪里。
    hints:
      - 去掉 `beta`，运行 `terraform plan`。实例的地址是由什么决定的？
      - 使用 `for_each = toset(local.teams)`，存储桶的地址就与列表中的其他项无关了。
      - 为每个要保留的存储桶添加一个 `moved` 块，从旧索引移到新键。`beta` 的存储桶留在原处。
    debrief: Terraform 按地址对应实例，所以要保留实例，就得把它移到新地址。现在地址由键决定，下次再移除团队，改一行就行。
    taughtIn: terraform#keys

  - id: incident-stuck-rollout
    title: 新版本迟迟上不了线
    symptom: 有人应用了 `v2.yaml` 来发布 `shop` 的第 2 版，可客户访问到的仍是第 1 版。第 2 版运行在 `busybox:1.37` 上，应当返回 `v2 region=europe currency=EUR`。请在不中断服务的前提下完成发布。
    goals:
      serving:
        text: 操作期间，发往 `shop` 的请求无一失败。
        unmet: 操作期间有请求失败。服务全靠旧 Pod 撑着，新 Pod 就绪之前不要动它们。请用“撤销”回到中断之前。
      shipped:
        text: 两个 Pod 运行 `busybox:1.37`，所有响应都是 `v2 region=europe currency=EUR`。
        unmet: 第 2 版还没有以正确的镜像和配置完成发布。
      lasts:
        text: 下次发布能够完成，并且响应不变。
        unmet: 我们试了下一次发布，结果没有完成，或者响应变了。新 Pod 的配置取决于此刻的 Pod 模板和 ConfigMap。
    signs:
      no-key: 新 Pod 已经拿到镜像，但容器创建不了。用 describe 看看它缺什么。
      rolled-back: Pod 模板又回到了第 1 版。回滚能结束卡住的上线，但它会还原整个模板，第 2 版仍然有待发布。
      empty-value: 响应里有一项配置是空的。没有它容器也能启动，但第 2 版需要这个值。
    hints:
      - 列出所有 Pod。哪一个没在运行？它的事件是怎么说的？
      - 把那个 Pod 的镜像和第 2 版应该用的镜像比一比。改对之后再看一次 Pod，因为一个错误可能掩盖另一个。
      - 把镜像设为 `busybox:1.37`。然后对比 `v2.yaml` 引用的键和 ConfigMap `shop-config` 里的键，让 `CURRENCY` 的值成为 `EUR`。
    debrief: 镜像的标签写错了，而且 Pod 引用了 ConfigMap 里没有的键。kubelet 先拉取镜像，再准备容器的环境变量，所以第一个错误掩盖了第二个。新 Pod 未就绪时，Deployment 会保留旧 Pod，因此客户对这两个错误都毫无察觉。Deployment 不会自动回滚，每次发布后都应查看 `kubectl rollout status`。
    taughtIn: traffic#readiness

  - id: incident-refused
    title: Service 有端点，却拒绝所有请求
    symptom: '`api` 今天早上刚部署。两个 Pod 都已就绪，也都是 Service 的端点，可是发往 `api:80` 的连接全部被拒绝。客户端不能修改。'
    goals:
      answering:
        text: 发往 `api:80` 的请求都有响应，并由两个 Pod 分担。
        unmet: 发往 `api:80` 的请求还不能全部由该应用的两个 Pod 响应。
      lasts:
        text: 下次发布后，修复依然有效。
        unmet: 我们试了下一次发布，结果没有完成，或者新 Pod 没有响应。在运行中的容器里启动或修改的东西，都会随容器一起消失。
    signs:
      moved-port: Service 已经没有 80 端口了，而客户端用的正是这个端口。
      stale: ConfigMap 已经改了，但运行中的容器还是旧值。容器的环境变量只在启动时设置一次。
      loopback: Service 现在转发到了服务器的端口。再看看服务器监听的是哪个地址。
      wrong-target: 服务器现在能接受来自 Pod 外部的连接了，但 Service 把连接转发到了一个无人监听的端口。
    hints:
      - 既然有就绪端点，拒绝就来自 Pod。EndpointSlice 把连接送往哪个地址和端口？
      - 运行 `kubectl exec deployment/api -- netstat -ltn`，把端口和地址都与端点的比一比。
      - 让 Service 的 `targetPort` 指向 8080。然后把 `api-config` 里的 `HOST` 设为 `0.0.0.0`，再重启 Deployment，让 Pod 读到新值。
    debrief: 两个故障表现为同一个错误。Service 转发到 8000 端口，服务器却监听 8080；而且它只监听 `127.0.0.1`，从 Pod 外部访问不到。成为端点，只说明 Pod 的标签匹配并且被视为就绪。如果在目标端口上配置了 HTTP 或 TCP 就绪探针，这两个故障都会暴露出来。
    taughtIn: traffic#errors

  - id: incident-dropped-requests
    title: 每次发布都会丢请求
    symptom: '`web` 每次发布都显示成功，可每次客户都会遇到一阵错误。你可以用 `kubectl rollout restart` 复现。服务器预热缓存需要 20 秒，下一个版本还要更久。请确保发布它时不丢任何请求。'
    goals:
      serving:
        text: Service 始终有就绪端点。
        unmet: Service 一度没有就绪端点。请用“撤销”回到出问题之前。
      answering:
        text: 状态稳定后，所有请求都由两个 Pod 响应。
        unmet: 即使没有在发布，请求也不能全部由两个 Pod 响应。
      lasts:
        text: 下一个版本启动更慢，但发布能够完成，且请求无一失败。
        unmet: 我们试了下一次发布，结果有请求失败，或者发布没有完成。
      broken:
        text: 始终不开始监听的版本收不到流量，两个旧 Pod 继续响应。
        unmet: 我们发布了一个服务器根本起不来的版本，结果它收到了流量，或者顶替了正常的 Pod。
    signs:
      never-ready: 有个 Pod 在运行，却没有就绪。它的事件里写着探针失败的原因。
      min-ready: '`minReadySeconds` 让 Deployment 把旧 Pod 多保留一会儿。但 Service 不看这个值，新 Pod 一就绪就会收到流量。'
      no-warm-up: 你改动了预热时间，可它代表的是应用自身要做的事。下一个版本有它自己的预热时间。
      fixed-delay: 你的探针只是等待固定的时间，并不访问服务器。即使服务器没在监听，它也会通过。
    hints:
      - 重启 Deployment，然后立刻发送请求。是哪些 Pod 在拒绝？它们的日志是怎么说的？
      - 服务器还没开始监听，新 Pod 就被视为就绪了。怎样才能让 kubelet 分辨出来？
      - 在 `web.yaml` 里给容器加一个 `readinessProbe`，用 `httpGet` 访问 8080 端口，然后应用该文件。
    debrief: 没有就绪探针时，容器一运行，Pod 就算就绪。于是 Service 把流量发给了还在预热的服务器，Deployment 又删掉了正常工作的 Pod。只要探针真正访问服务器，无论启动多久，这两个问题都能避免。在真实集群中，如果服务器一收到停止信号就退出，还需要用 `preStop` 稍作等待，直到各节点不再向它发送连接。
    taughtIn: traffic#readiness
    placements:
      in-the-service:
        hints:
          - 重启 Deployment，然后立刻发送请求。是哪些 Pod 在拒绝？它们就绪了吗？
          - 就绪探针没有问题。对比新 Pod 的就绪状态和 EndpointSlice 里的记录，然后读一读 Service。
          - 从 `web.yaml` 的 Service 中删除 `publishNotReadyAddresses`，然后应用该文件。
        debrief: Pod 配有就绪探针，但 `publishNotReadyAddresses` 不管探针结果如何，都把所有端点标为就绪。于是 Service 把流量发给了还在预热的服务器。这个字段是为那些在就绪之前就要互相发现的集群成员准备的，应当为它们另建一个无头 Service。

  - id: incident-slow-start
    title: 服务器还没启动完就被重启
    symptom: '`search` 挂了。它的 Pod 不停重启，日志里却没有错误。启动时要加载的索引变大了，现在需要 45 秒，下一个版本需要 100 秒。这个服务器还会偶尔出故障，今后也必须能在无人干预时自行恢复。'
    goals:
      answering:
        text: 所有请求都由两个 Pod 响应。
        unmet: 发往 `search` 的请求还不能全部由两个稳定运行的 Pod 响应。
      heals:
        text: 开始返回错误的服务器会被重启，并在 2 分钟内恢复。
        unmet: 我们让一个服务器对所有页面都返回 404，结果它没能在 2 分钟内恢复。这段时间包括发现错误和重新加载索引。
      lasts:
        text: 下一个版本启动需要 100 秒，但发布能够完成，且请求无一失败。
        unmet: 我们试了下一次发布，结果没有完成，或者有请求失败。新 Pod 需要 100 秒，其间既不能被重启，也不能收到流量。
    signs:
      readiness: 你推迟了就绪探针。它只决定 Pod 是否接收流量，从不重启容器。
      no-liveness: 容器没有存活探针，所以服务器出了故障但仍在运行时，不会被重启。
      no-index: 你改动了加载时间，可它代表的是应用自身要做的事。下一个版本有它自己的加载时间。
    hints:
      - 服务器不是自己退出的。用 describe 查看一个 Pod，从事件里找出是谁停掉了它。
      - 探针每隔 `periodSeconds` 执行一次，失败 `failureThreshold` 次就放弃。这里一共是多久？服务器又需要多久？
      - 给容器配置一个访问 `/healthz` 的 `startupProbe`，让 `periodSeconds` 与 `failureThreshold` 的乘积明显大于 100。存活探针保持不变。
    debrief: 探针大约 15 秒就放弃了，于是 kubelet 在加载途中杀掉服务器，每次重启又从头开始。配置一个宽松的启动探针后，在它首次通过之前，其他探针都不会执行。这样启动可以花上几分钟，而存活探针仍能很快发现出故障的服务器。
    taughtIn: traffic#readiness

  - id: incident-egress
    title: 新的出站策略让所有调用都失败了
    symptom: 安全团队应用了 `policy.yaml`，让 `checkout` 只能调用 `stock` 和 `payments`，不能调用其他应用。可从那以后，连这两个调用也失败了。可以用 `kubectl exec deployment/checkout -- wget -qO- stock` 试一试。请恢复这两个调用，同时保留限制。
    goals:
      reaches:
        text: '`checkout` 能通过名字访问 `stock` 和 `payments`。'
        unmet: '`checkout` 的请求还不能到达全部两个 Service。'
      closed:
        text: '`checkout` 不能访问 `payroll`，也不能访问其他命名空间里新建的应用。'
        unmet: '`checkout` 能访问不该访问的应用。策略的效果是叠加的，一条过宽的规则就足以放行。'
      lasts:
        text: 发布之后，以及 Pod 和 Service 换了地址之后，调用依然成功。
        unmet: 我们重建了 Service `stock`，并替换了 `checkout` 和集群 DNS 的 Pod，之后调用就失败了。
    signs:
      no-policy: 这个命名空间里已经没有策略了，其中的 Pod 可以连接任何地方。
      isolated: '有条策略把 Pod 的入站流量也隔离了，而且什么都不放行。除非写明 `policyTypes: [Egress]`，否则默认就是这样。'
      service-address: 有条规则写的是 Service 的地址。这里和许多网络插件一样，策略看到连接时，目标地址已经被改写成了 Pod 的地址。请改为选择 Pod。
      pinned: 把地址写进 `hostAliases` 就不用解析名字了，但 Service 一换地址，它就错了。
    hints:
      - 仔细读一读错误信息。同样的请求改用 Service 的 IP 地址，能成功吗？
      - '`checkout` 要先解析名字才能连接。回答这个查询的是哪个命名空间里的哪些 Pod？用的是什么协议？有没有一条规则把这些都放行了？'
      - 放行发往 53 端口的出站流量，UDP 和 TCP 都要。在同一个对端里，用 `namespaceSelector` 选择 `kubernetes.io/metadata.name=kube-system`，用 `podSelector` 选择 `k8s-app=kube-dns`。
    debrief: 策略一旦隔离了 Pod 的出站流量，DNS 查询就和其他连接一样需要规则。那两个调用一直是放行的，只是名字解析不了。DNS 规则必须指向 `kube-system` 里的 Pod，单靠 `podSelector` 做不到；还必须写明 UDP，因为不写协议的端口表示 TCP。较大的应答要用 TCP，所以也要一并放行。
    taughtIn: policies#egress

  - id: incident-open-database
    title: 能访问数据库的 Pod 太多了
    symptom: 只有三个客户端可以访问 `db`：`default` 里的 `api`、`ops` 里的 `backup`，以及 `analytics` 里的 `reports`。`policies.yaml` 为它们各写了一条策略，可审计却发现了来自其他 Pod 的连接。请堵上漏洞，同时不要影响这三个客户端。可以用 `kubectl exec -n ops deployment/backup -- wget -T 3 -qO- db.default:5432` 测试连接。
    goals:
      serving:
        text: 三个客户端始终能访问 `db`。
        unmet: 三个客户端中有一个访问不了 `db`。如果只是暂时的，请用“撤销”回到出问题之前。
      closed:
        text: 其他 Pod 都不能连接，包括以后创建的 Pod。
        unmet: 三个客户端以外的 Pod 能连接 `db`。
      namesakes:
        text: 其他命名空间的 Pod 即使带着客户端的标签，也不能连接。
        unmet: 有个 Pod 不在客户端所在的命名空间，却凭客户端的标签连上了。同一个对端必须同时限定命名空间和标签。
      lasts:
        text: 所有应用下次发布后，修复依然有效。
        unmet: 我们发布了所有应用，结果有客户端被挡在外面，或者有其他 Pod 连了进来。新 Pod 的地址是新的，标签也只有模板里的那些。
    signs:
      no-policy: 数据库所在的命名空间里已经没有策略了。没被任何策略选中的 Pod 会接受所有连接。
      deny-added: 没有规则的策略不会收回任何许可。策略只能放行，所以必须修改那条放行过多的策略。
    hints:
      - 列出所有命名空间里的 Pod，从每一个发起连接试试。哪一个不该连得上？
      - 运行 `kubectl describe networkpolicies`，数一数每条策略有几行 `From:`。客户端只要匹配其中一行就能通过。
      - 在 `policies.yaml` 里，有一个紧跟在 `namespaceSelector` 后面的 `podSelector` 自己带了短横线。把这个短横线换成空格，然后应用该文件。
    debrief: 多出的一个短横线，把带两个条件的一个对端变成了各带一个条件的两个对端。第一个放行客户端所在命名空间里的所有 Pod；第二个放行数据库自己的命名空间里带有客户端标签的 Pod。真正的客户端在两种写法下都能连上，所以没人发现。测试策略时，一定要试一条本应失败的连接。
    taughtIn: policies#peers

  - id: incident-one-per-node
    title: 集群很空闲，上线却卡住了
    symptom: '`gateway` 在三个节点上各运行一个 Pod，这样坏掉一个节点只会损失一个 Pod。节点几乎是空闲的，可它升级到 `nginx:1.28` 却毫无进展。两个 Pod 能暂时扛住负载，一个则不行。不能增加节点。'
    goals:
      serving:
        text: 始终至少有两个 Pod 在提供服务，且请求无一失败。
        unmet: 提供服务的 Pod 一度少于两个，或者有请求失败。请用“撤销”回到出问题之前。
      shipped:
        text: 所有请求都由三个节点上的三个 Pod 用 `nginx:1.28` 响应。
        unmet: 请求还不能全部由三个节点上的三个 Pod 用 `nginx:1.28` 响应。
      apart:
        text: 即使排空一个节点，也不会有两个 Pod 挤在同一个节点上。
        unmet: 我们排空了一个节点，结果两个 Pod 挤到了另一个节点上。调度器会尽量分散 Pod，但只有硬性规则才能保证这一点。
      lasts:
        text: 下次发布无需人工干预就能完成，并满足前两个目标。
        unmet: 我们试了下一次发布，结果它卡住了、一次撤下了太多 Pod，或者 Pod 所在的节点不够多。Deployment 必须能自己完成 Pod 的替换。
    signs:
      rolled-back: Pod 模板又变回了旧镜像。现在是不卡了，但升级仍然有待完成。
      old-rule: 新 Pod 自己的规则不再挡着它了，但旧 Pod 的规则还挡着。运行中的 Pod 会一直保留创建时的反亲和性。
    hints:
      - 用 describe 查看处于 Pending 的 Pod。每个节点为什么拒绝它？
      - 新 Pod 在等旧 Pod 离开。在新 Pod 就绪之前，Deployment 可以撤下三个 Pod 中的几个？
      - '`maxUnavailable` 的百分比会向下取整。把 `spec.strategy.rollingUpdate.maxUnavailable` 设为 1，反亲和性保持不变。'
    debrief: '反亲和性规则同时匹配新旧两个版本，所以新 Pod 需要一个没有旧 Pod 的节点。而 `maxUnavailable` 算下来是零，新 Pod 就绪之前，Deployment 不会删除任何旧 Pod。允许一个 Pod 不可用，就能打破僵局。也可以用 `matchLabelKeys: [pod-template-hash]` 让两个版本共用节点，但要等运行中的 Pod 也带上它才有效。'
    taughtIn: placement#versions

  - id: incident-endless-drain
    title: 排空永远结束不了
    symptom: '`node-2` 该升级了。所有 Pod 都很健康，可 `kubectl drain node-2` 失败了一整夜。请在不中断 `web` 和 `cart` 的前提下清空该节点，并消除根因。Job `report-1` 还要运行几个小时，而且不能中断。以后还会从 CronJob `report` 创建更多 Job。'
    goals:
      job:
        text: '`report-1` 的 Pod 保持运行，并且仍属于它的 Job。'
        unmet: Job 的 Pod 被停掉了，或者已不属于该 Job。几个小时的工作可能白费。
      serving:
        text: 操作期间，发往 `web` 和 `cart` 的请求无一失败。
        unmet: 操作期间有请求失败。每个应用的两个 Pod 起初都在 `node-2` 上，所以必须逐个迁走。请用“撤销”回到中断之前。
      drained:
        text: '`node-2` 处于封锁状态，上面没有 Pod。'
        unmet: '`node-2` 上还有 Pod，或者已被解除封锁。'
      next-job:
        text: 仍然可以从 `report` 创建 Job，而且不影响两个应用。
        unmet: 我们没能从 `report` 创建 Job，或者创建之后有请求失败。
      first-budget:
        text: 下一个 Job 运行期间，排空可以驱逐 `web` 的 Pod，但不能驱逐最后一个就绪的。
        unmet: 我们启动了下一个 Job，并同时请求驱逐 `web` 的所有 Pod。预算本应允许其中一部分，并拒绝最后一个。
      second-budget:
        text: '`cart` 也是如此。'
        unmet: 我们启动了下一个 Job，并同时请求驱逐 `cart` 的所有 Pod。预算本应允许其中一部分，并拒绝最后一个。
    signs:
      no-budget: 现在一个预算都没有了，下次排空可以同时驱逐所有 Pod。
      counts-job: 仍有预算不允许任何驱逐，因为它算不出 Pod 的期望数。用 describe 看看它的事件。
    hints:
      - 运行 `kubectl drain node-2 --timeout=20s`，读一读驱逐失败的原因。然后运行 `kubectl describe pdb`。
      - 用 `kubectl get pods -l` 运行每个预算的选择器。有没有 Pod 同时出现在两个列表里？每个 Pod 都属于有副本数的工作负载吗？
      - 给每个应用配一个预算，只选择它的服务端 Pod：一个用 `app=web,component=server`，另一个用 `app=cart,component=server`。然后再排空一次。
    debrief: 故障有两个。`web` 的 Pod 被两个预算选中，而 API 服务器拒绝驱逐有多个预算的运行中 Pod。这两个预算还都选中了 Job 的 Pod。要计算 `maxUnavailable`，预算需要知道每个 Pod 的属主有多少副本；Job 没有副本数，所以预算不允许任何驱逐。应当只选择想保护的 Pod，并且每个 Pod 最多对应一个预算。
    taughtIn: budgets#counting

  - id: incident-extract-module
    title: 提取模块会销毁数据库
    symptom: 一位同事把 `orders` 数据库和它的两个副本移进了模块 `storage`。真实资源本不该有任何变化，计划却要把三者全部销毁。请保留这个模块，并让计划既不新增、也不修改或销毁任何东西。我们会在你的状态副本上执行这份计划。
    goals:
      kept:
        text: 数据库和两个副本都原样保留。
        unmet: 数据库或某个副本被销毁了，或者 Terraform 不再跟踪它。只有当它在状态中的地址正是配置现在声明的地址时，它才能保留下来。
      extracted:
        text: 三者都在模块 `storage` 中。
        unmet: apply 之后，它们并非都在模块中。撤销重构虽然能避免销毁，但团队需要这个模块。
      quiet:
        text: 计划不新增、不修改、也不销毁任何东西。
        unmet: '`terraform plan` 失败了，或者它除了改变地址之外还有别的操作。'
    signs:
      no-plan: Terraform 无法根据你的配置生成计划。请运行 `terraform plan` 并阅读错误信息。
      old-indexes: 副本已经进入模块，但仍带着原来的索引，而模块中用的是键。
    hints:
      - 把 `terraform state list` 的结果与计划要创建的地址比一比。每个地址有什么不同？
      - 变化不只是移进了模块。一个资源改了名，另一个改用了 `for_each`。用 `terraform state show` 可以看出哪个副本对应哪个索引。
      - 在根模块中写三个 `moved` 块，每个都从状态中的某个地址指向以 `module.storage` 开头的地址。
    debrief: 把资源移进模块会改变它的地址，改名和换键也一样。Terraform 从不根据值来配对新旧地址。只有当计划里只剩下移动时，重构才算完成。
    taughtIn: modules#extracting
