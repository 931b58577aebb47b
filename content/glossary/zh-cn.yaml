version: 1
terms:
  - id: address
    name: 地址（Terraform）
    definition: 实例登记时所用的名称，由类型、块名以及索引或键组成，例如 `terraform_data.disk["a"]`。
    taughtIn: terraform#addresses

  - id: adoption
    name: 收养
    definition: 控制器接管一个未必由它创建的对象。前提是标签匹配，而且该对象没有控制器，也不在终止中。
    taughtIn: membership#adoption

  - id: cascading-deletion
    name: 级联删除
    definition: 删除对象时一并删除其附属对象：可以在它之后删（后台），也可以在它之前删（前台）。还可以让附属对象继续运行（孤立）。
    taughtIn: ownership#cascading

  - id: container
    name: 容器
    definition: 一种进程，由 Linux 命名空间限定它能看到什么，由 cgroup 限定它能用多少资源。它使用所在节点的内核。
    taughtIn: stack#layers

  - id: controller
    name: 控制器
    definition: 一个循环，不断比较声明与现状，并针对差异采取行动。也指对象的属主中被标记为负责该对象的那一个。
    taughtIn: stack#controllers

  - id: coredns
    name: CoreDNS
    definition: 大多数集群所用的 DNS 服务器。它以 Deployment 的形式运行在 `kube-dns` 这个 Service 后面。
    taughtIn: dns#records

  - id: corefile
    name: Corefile
    definition: CoreDNS 的配置。在集群中，它保存在 `kube-system` 里名为 `coredns` 的 ConfigMap 中。
    taughtIn: coredns#chain

  - id: count
    name: count
    definition: 一个参数，让 Terraform 的块生成指定数量的实例，各实例按位置区分。
    taughtIn: terraform#addresses

  - id: deployment
    name: Deployment
    definition: 用来运行应用的对象。它为 Pod 模板的每个版本创建一个 ReplicaSet，并把副本数从旧版本转移到新版本。
    taughtIn: membership#two-selectors

  - id: dns-policy
    name: dnsPolicy
    definition: Pod 的一个字段，告诉 kubelet 该把谁的 DNS 设置交给这个 Pod。不设置时为 `ClusterFirst`。
    taughtIn: dns#policies

  - id: dns-zone
    name: 区域（DNS）
    definition: 一个名称连同它之下的所有名称。区域 `.` 包含全部名称。
    taughtIn: coredns#chain

  - id: endpoint
    name: 端点
    definition: Service 背后的一个地址，通常是某个 Pod 的地址。被列为端点，不等于已经就绪、可以接收流量。
    taughtIn: selectors#in-manifests

  - id: endpointslice
    name: EndpointSlice
    definition: 列出 Service 端点的对象，默认最多列 100 个，每个端点都带有 `ready`、`serving` 和 `terminating` 三种状况。
    taughtIn: membership#two-selectors

  - id: fallthrough
    name: fallthrough
    definition: 一个选项：查询属于插件自己的区域，而插件又没有这个名称时，让它把查询继续往下传。
    taughtIn: coredns#chain

  - id: finalizer
    name: Finalizer
    definition: 对象元数据中的一个条目。在负责方移除该条目之前，对象即使已被删除也不会消失。
    taughtIn: ownership#cascading

  - id: for-each
    name: for_each
    definition: 一个参数，让 Terraform 的块为映射中的每个键或集合中的每个字符串各生成一个实例。
    taughtIn: terraform#keys

  - id: garbage-collector
    name: 垃圾收集器
    definition: 一种控制器：对象所列的属主全部消失后，它就删除该对象。它只看 UID，从不看标签。
    taughtIn: ownership#cascading

  - id: grace-period
    name: 宽限期
    definition: Pod 被删除后，其容器在被强行杀死之前最多可用来停止的时间。除非 `terminationGracePeriodSeconds` 另有指定，否则为 30 秒。
    taughtIn: ownership#history-limit

  - id: headless-service
    name: 无头 Service
    definition: '设置了 `clusterIP: None` 的 Service。它没有自己的地址，名称会解析到它的就绪端点。'
    taughtIn: dns#records

  - id: hypervisor
    name: Hypervisor（虚拟机监控器）
    definition: 在一台物理机上运行多台虚拟机的软件。每次发生 VM exit，它就从客户机手中收回控制权。
    taughtIn: stack#layers

  - id: instance
    name: 实例
    definition: Terraform 的 `resource` 块所创建的资源中的一个。
    taughtIn: terraform#addresses

  - id: kubelet
    name: kubelet
    definition: 每个节点上的代理程序，负责启动该节点上各 Pod 的容器、写入它们的 `resolv.conf`，并上报它们的状态。
    taughtIn: stack#layers

  - id: label
    name: 标签
    definition: 对象上的一个键及其字符串值，例如 `app=web`。多个对象可以带有相同的标签，标签也可以随时修改。
    taughtIn: selectors#queries

  - id: libc
    name: C 库
    definition: 大多数程序通过它来使用系统功能，名称解析也不例外。Debian 和 Ubuntu 用 glibc，Alpine 用 musl。
    taughtIn: dns#search

  - id: moved
    name: moved 块
    definition: Terraform 配置中的一条说明，表示某个地址上的实例今后改用另一个地址。
    taughtIn: terraform#keys

  - id: namespace
    name: 命名空间
    definition: 集群内的一个分区，名称在其中是唯一的。工作负载或 Service 的选择算符只能看到自己所在的命名空间。
    taughtIn: selectors#queries

  - id: ndots
    name: ndots
    definition: 名称中的点不少于这个数时，就先按原样查询。不设置时为 1，普通 Pod 中为 5。
    taughtIn: dns#search

  - id: node
    name: 节点
    definition: 集群用来运行 Pod 的机器，通常是虚拟机。
    taughtIn: stack#layers

  - id: nxdomain
    name: NXDOMAIN
    definition: 表示名称不存在的应答。如果名称存在，只是没有所查类型的记录，得到的则是空应答，称为 NODATA。
    taughtIn: dns#search

  - id: owner-references
    name: ownerReferences（属主引用）
    definition: 对象用来列出其属主的字段，每个属主以类别、名称和 UID 标明。其中至多有一个被标记为控制器。
    taughtIn: membership#adoption

  - id: owner-walk
    name: 属主遍历
    definition: 查找 Deployment 的 Pod 的一种方法：先筛出它控制的 ReplicaSet，再筛出这些 ReplicaSet 控制的 Pod。这是本课程自己起的名字。
    taughtIn: ownership#owner-walk

  - id: plan
    name: 计划
    definition: 为了让状态中的资源与配置一致，Terraform 将要创建、修改和销毁的内容。
    taughtIn: stack#plans

  - id: plugin
    name: 插件
    definition: CoreDNS 的一项功能，由 Corefile 中的一行启用。插件的执行顺序在编译时就已确定。
    taughtIn: coredns#chain

  - id: pod
    name: Pod
    definition: 在同一节点上一起运行、共用一个 IP 地址的一个或多个容器。它是 Kubernetes 调度的最小单位。
    taughtIn: stack#layers

  - id: pod-template-hash
    name: pod-template-hash
    definition: 根据 Deployment 的 Pod 模板算出的标签。Deployment 会把它加到自己创建的每个 ReplicaSet 上，也加到该 ReplicaSet 的选择算符和 Pod 模板中。
    taughtIn: membership#two-selectors

  - id: release
    name: 释放（Pod）
    definition: 控制器放开标签不再匹配的 Pod。属主引用会被移除，Pod 继续运行。
    taughtIn: membership#scale-down

  - id: replicaset
    name: ReplicaSet
    definition: 由选择算符、副本数和 Pod 模板组成。它的控制器会创建或删除 Pod，直到所控制的 Pod 数量等于副本数。
    taughtIn: membership#adoption

  - id: requirement
    name: 条件
    definition: 选择算符中针对某一个标签键的一项判断，例如 `app=web` 或 `!canary`。
    taughtIn: selectors#queries

  - id: revision-history-limit
    name: revisionHistoryLimit
    definition: Deployment 为了能够回滚而保留的旧 ReplicaSet 的个数。不设置时为 10。
    taughtIn: ownership#history-limit

  - id: rollout
    name: 上线
    definition: Deployment 从一个 Pod 模板切换到下一个的过程，可以每次换几个 Pod（`RollingUpdate`），也可以一次全换（`Recreate`）。
    taughtIn: ownership#history-limit

  - id: search-list
    name: 搜索列表
    definition: 一组域名。遇到可能是短名称的名称，存根解析器会把它们逐个接在后面尝试。
    taughtIn: dns#search

  - id: selector
    name: 选择算符
    definition: 针对标签的查询。查询那一刻满足其全部条件的对象都会被选中。
    taughtIn: selectors#queries

  - id: server-block
    name: 服务器块
    definition: Corefile 的一部分，指明区域、端口，以及处理相应查询的插件。查询归匹配区域最长的那个块处理。
    taughtIn: coredns#chain

  - id: service
    name: Service
    definition: 一个稳定的名称，通常还有一个稳定的 IP 地址，背后是由选择算符选出的一组不断变化的 Pod。
    taughtIn: membership#two-selectors

  - id: state
    name: 状态
    definition: Terraform 对它所管理的资源的记录，每项资源都登记在一个地址之下。
    taughtIn: stack#plans

  - id: statefulset
    name: StatefulSet
    definition: 一种控制器，其 Pod 有固定的、带编号的名称。只有标签和名称都符合的 Pod 才会被它计入。
    taughtIn: terraform#query-or-key

  - id: stub-resolver
    name: 存根解析器
    definition: C 库的一部分，按照 `/etc/resolv.conf` 把名称变成一系列查询，再发给 DNS 服务器。
    taughtIn: dns#search

  - id: terminating
    name: 终止中
    definition: 对象已被删除但尚未消失的状态。终止中的 Pod 仍带着标签，其容器也可能还在运行。
    taughtIn: ownership#history-limit

  - id: ttl
    name: TTL
    definition: 生存时间（Time to live）：DNS 应答可以保留并重复使用的秒数。
    taughtIn: coredns#plugins

  - id: uid
    name: UID
    definition: API 服务器在创建对象时分配给它的标识符。与名称不同，UID 绝不会被再次使用。
    taughtIn: selectors#queries

  - id: zone
    name: 可用区（云）
    definition: 一个地域内的一个或多个数据中心，在设计上即使发生故障，也不会牵连同一地域的其他可用区。
    taughtIn: stack#layers
