version: 1
questions:
  - id: stack-predict-delete
    prompt: 你应用了一个副本数为 2 的 Deployment，然后删除了其中一个 Pod，此外什么也没做。一分钟后会是什么情况？
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: 只剩一个 Pod，直到再次运行 `kubectl apply`。
        why: '`kubectl apply` 只是保存了期望状态。之后控制器会持续把它与实际状态比较，不需要再次应用。'
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: 有两个 Pod，名称都和原来一样。
        why: 被删除的 Pod 不会恢复。接替它的是一个新 Pod，名称也不同。
      - id: new
        text: 有两个 Pod，其中一个是新名称。
        correct: true
        why: 控制器发现少了一个 Pod，于是新建了一个。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: 两个 Pod 运行在同一个节点上，这时节点的内核崩溃了。哪些会停止运行？
    options:
      - id: one
        text: 只有引发崩溃的那个 Pod，因为容器是相互隔离的。
        why: 容器限制的是进程可见的范围和可用的资源，并不提供独立的内核。
      - id: both
        text: 这两个 Pod，其他虚拟机不受影响。
        correct: true
        why: 同一节点上的容器共用该节点的内核，而每台虚拟机都有独立的内核。
      - id: machine
        text: 同一台物理机上的所有虚拟机。
        why: Hypervisor 把各客户机的内核隔离开了，所以其他虚拟机会照常运行。

  - id: stack-check-get-rid
    prompt: 你想让这个 Deployment 今后只运行一个 Pod，而不是两个。应该怎么做？
    options:
      - id: declare
        text: 把 Deployment 的副本数改为 1。
        correct: true
        why: 控制器总是让实际状态向期望状态靠拢，所以要改的是期望状态。
      - id: force
        text: 用 `--force` 删除其中一个 Pod。
        why: 这只会让 Pod 消失得更快。副本数仍然是 2，所以还会补上一个。
      - id: replicaset
        text: 删除 ReplicaSet，这样 Pod 就不会被补上了。
        why: Deployment 也有控制器，它会重新创建 ReplicaSet。

  - id: stack-check-plan
    prompt: '`terraform plan` 显示要新增一个实例，你看完就去吃午饭了。在你离开期间会发生什么？'
    options:
      - id: queued
        text: 计划已进入队列，实例会被创建出来。
        why: 并不存在这样的队列。计划只是一份报告，Terraform 输出计划后就退出了。
      - id: retry
        text: Terraform 会持续检查，计划有变就通知你。
        why: 命令结束后，Terraform 不会在后台继续运行。
      - id: nothing
        text: 什么也不会发生，实例仍然少一个。
        correct: true
        why: 运行 `terraform apply` 之前不会创建任何资源。而且除非指定已保存的计划，否则 apply 时还会重新比较。

  - id: stack-work-firewall
    prompt: 这份汇报有什么问题？
    options:
      - id: reverted
        text: 观察有遗漏，Terraform 肯定在这一小时内撤销过改动。
        why: 只要没有人运行，Terraform 就不会撤销任何改动。工程师的观察没有错，错的是结论。
      - id: not-run
        text: 改动还在，只是因为还没有人应用过配置。
        correct: true
        why: 配置文件里写的仍是旧规则，下一次 apply 就会把它改回去。
      - id: nothing
        text: 没有问题，Terraform 会读取实际的规则并更新配置文件。
        why: Terraform 把实际的规则读入状态，是为了生成把它改回去的计划。无论 plan 还是 apply，都不会修改配置文件里的规则。

  - id: stack-bare-pod
    prompt: 你用 `kubectl run` 单独启动了一个 Pod，后来又把它删除了。接下来会怎样？
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: kubelet 会重新启动这个 Pod。
        why: kubelet 只会重启现存 Pod 中的容器，不会恢复已删除的 Pod。
        prints: 'solo'
      - id: gone
        text: Pod 就此消失，也不会有新的 Pod 来顶替它。
        correct: true
        why: 没有其他对象声明这个 Pod 应该存在，所以也没有控制器会发现它不见了。
        prints: '^No resources found'
      - id: replaced
        text: Kubernetes 会换一个名称新建 Pod。
        why: 补充 Pod 是 ReplicaSet 的工作，而这个 Pod 不属于任何 ReplicaSet。
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: '清单文件里写的是 `replicas: 2`，有人用 `kubectl scale` 把副本数改成了 3。过一会儿会有几个 Pod？'
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: 三个，修改后的副本数会保持下去。
        correct: true
        why: 控制器依据的是集群中保存的期望状态，而 `kubectl scale` 改的正是它。控制器看不到你的文件。
        prints: '^3$'
      - id: two
        text: 两个，控制器会恢复成文件里的副本数。
        why: kubectl 只在应用时读取过一次文件。除非有人再次应用，否则文件不会再起作用。
        prints: '^2$'
      - id: flapping
        text: 在两个和三个之间来回变化。
        why: 集群中只保存了一个期望的副本数，不存在冲突。

  - id: stack-vm-exit
    prompt: 你的应用正在虚拟机里做加法运算。此时 Hypervisor 在为它做什么？
    options:
      - id: translates
        text: 把应用的指令逐条翻译后再交给 CPU 执行。
        why: 那是仿真，速度要慢得多。客户机的指令是直接在 CPU 上运行的。
      - id: approves
        text: 逐个审批应用发起的系统调用。
        why: 系统调用由客户机自己的内核处理，大多数都不需要 Hypervisor 参与。
      - id: nothing
        text: 什么也不做，直到发生 VM exit。
        correct: true
        why: 客户机一直在 CPU 上直接运行，直到出现必须由宿主机处理的事件。

  - id: stack-cgroup
    prompt: 节点上还有大量空闲内存，一个容器却因为内存用量过高而被杀死。这个限制是由什么实施的？
    options:
      - id: namespace
        text: 节点上的 Linux 命名空间。
        why: 命名空间限制的是进程能看到什么，而不是能使用多少资源。
      - id: cgroup
        text: Pod 所在节点的内核中的 cgroup。
        correct: true
        why: 容器的内存上限会设置到对应的 cgroup 上，由内核强制执行。
      - id: hypervisor
        text: 运行该节点的 Hypervisor。
        why: Hypervisor 以整台虚拟机为单位进行管理，并不知道里面有哪些容器。

  - id: stack-two-nodes
    prompt: 两个 Pod 分别位于不同的节点上。一次硬件故障有没有可能让它们同时停止？
    options:
      - id: shared
        text: 有可能，两个节点也许位于同一台物理机或同一个可用区。
        correct: true
        why: 节点不同只说明内核不同，下面的几层仍然可能是共用的。
      - id: kernel
        text: 有可能，同一个集群里的所有节点都共用一个内核。
        why: 每个节点都有独立的内核。共用内核的是同一节点上的容器。
      - id: cannot
        text: 不可能，每个节点都是一台独立的物理机。
        why: 在云上，节点通常是虚拟机，而且你无法选择它运行在哪台物理机上。

  - id: stack-service
    prompt: 为什么客户端应该连接 Service，而不是直接连接 Pod 的 IP 地址？
    options:
      - id: restarts
        text: 因为 Service 会自动替换发生故障的 Pod。
        why: Service 不会创建 Pod，那是 ReplicaSet 的工作。
      - id: no-address
        text: 因为 Pod 没有自己的 IP 地址。
        why: 每个 Pod 都有自己的 IP 地址，但只在该 Pod 存在期间有效。
      - id: replaced
        text: 因为 Pod 被替换后，地址通常也会变。
        correct: true
        why: 无论后端的 Pod 如何变化，Service 的名称和 IP 地址都保持不变。
