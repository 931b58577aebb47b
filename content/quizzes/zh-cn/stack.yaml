version: 1
questions:
  - id: stack-predict-delete
    prompt: 你应用了一个要求两个 Pod 的 Deployment。现在删除其中一个，别的什么也不做。一分钟后会有什么？
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: 一个 Pod，直到你再次运行 `kubectl apply`。
        why: '`kubectl apply` 只是存下了你的期望。控制器会不断拿它与现状比较。'
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: 两个 Pod，名称都和原来一样。
        why: 被删除的 Pod 永远不会回来。取代它的是一个新 Pod，名称也是新的。
      - id: new
        text: 两个 Pod，其中一个是新名称。
        correct: true
        why: 控制器发现少了一个，于是另建了一个。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: 两个 Pod 运行在同一节点上，该节点的内核崩溃了。哪些会停止？
    options:
      - id: one
        text: 只有引发崩溃的那个 Pod，因为容器是隔离的。
        why: 容器隔离的是进程能看到什么、能使用什么，并不会给它独立的内核。
      - id: both
        text: 这两个 Pod，其他虚拟机不受影响。
        correct: true
        why: 容器共用节点的内核，而每台虚拟机各有自己的内核。
      - id: machine
        text: 同一台物理机上的所有虚拟机。
        why: Hypervisor 把各客户机的内核彼此隔开了。

  - id: stack-check-get-rid
    prompt: 你想让这个 Deployment 的 Pod 从两个变成一个，并且保持下去。该怎么做？
    options:
      - id: declare
        text: 修改 Deployment，让它只要求一个。
        correct: true
        why: 控制器朝着描述努力，所以要改的是描述。
      - id: force
        text: 用 `--force` 删除一个 Pod。
        why: 这只会让 Pod 消失得更快。描述里仍是两个，所以它会被补上。
      - id: replicaset
        text: 删除 ReplicaSet，这样就没人补 Pod 了。
        why: Deployment 也有控制器，它会创建新的 ReplicaSet。

  - id: stack-check-plan
    prompt: '`terraform plan` 刚报告要新增一个实例，你就去吃午饭了。这期间会发生什么？'
    options:
      - id: queued
        text: 实例被创建，因为计划已经排队。
        why: 并没有队列。计划只是一份报告，程序也已经退出了。
      - id: retry
        text: Terraform 持续检查，计划有变就通知你。
        why: 两条命令之间，Terraform 没有任何部分在运行。
      - id: nothing
        text: 什么也不会发生。
        correct: true
        why: 只有 `terraform apply` 才会动手，而且除非你给它一份保存好的计划，否则它会重新比较。

  - id: stack-work-firewall
    prompt: 这份汇报错在哪里？
    options:
      - id: reverted
        text: Terraform 肯定在这一小时内撤销了改动。
        why: 没有人运行它，它就什么也撤销不了。观察本身是对的。
      - id: not-run
        text: 规则还在，只是因为没人运行过 Terraform。
        correct: true
        why: 文件里描述的仍是旧规则，下一次 apply 就会恢复它。
      - id: nothing
        text: 没有错。Terraform 会读取真实规则并更新文件。
        why: 它把真实规则读进状态，是为了计划如何改回去。无论 plan 还是 apply，都不会改动你文件里的规则。

  - id: stack-bare-pod
    prompt: 你用 `kubectl run` 启动了一个单独的 Pod，后来又删除了它。接下来会怎样？
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: kubelet 会再次启动它。
        why: kubelet 只重启现存 Pod 的容器，不会让已删除的 Pod 复活。
        prints: 'solo'
      - id: gone
        text: 它就此消失了。
        correct: true
        why: 对这个 Pod 的描述只有它自己，没有 ReplicaSet 在计数。
        prints: '^No resources found'
      - id: replaced
        text: Kubernetes 会另建一个，换个新名称。
        why: 那是 ReplicaSet 的工作，而这个 Pod 没有 ReplicaSet。
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: '你的文件里写着 `replicas: 2`。有人用 `kubectl scale` 把它改成了 3。过一会儿会有几个 Pod？'
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: 三个。
        correct: true
        why: 控制器对照的是存在集群里的描述，而 `scale` 改的正是它。控制器从没见过你的文件。
        prints: '^3$'
      - id: two
        text: 两个。控制器会恢复成文件里的值。
        why: 文件只被 kubectl 读过一次。只有再次应用，它才会再起作用。
        prints: '^2$'
      - id: flapping
        text: 在两个和三个之间来回变化。
        why: 存下来的描述只有一份，没有什么可争的。

  - id: stack-vm-exit
    prompt: 你的应用正在虚拟机里做加法。此刻 Hypervisor 在为它做什么？
    options:
      - id: translates
        text: 把应用的指令逐条翻译后再执行。
        why: 那是仿真，要慢得多。客户机的指令直接在处理器上运行。
      - id: approves
        text: 逐个批准系统调用。
        why: 系统调用交给客户机自己的内核处理，大多数用不到 Hypervisor。
      - id: nothing
        text: 什么也不做，直到发生 VM exit。
        correct: true
        why: 客户机一直直接运行，直到出现必须由宿主机处理的事件。

  - id: stack-cgroup
    prompt: 一个容器因为用了太多内存而被杀死，可节点上还有大量空闲内存。是什么在执行这个限制？
    options:
      - id: namespace
        text: 节点上的 Linux 命名空间。
        why: 命名空间限制的是进程能看到什么，而不是能用多少。
      - id: cgroup
        text: 节点内核的 cgroup。
        correct: true
        why: 容器的内存限制会变成对其 cgroup 的限制。
      - id: hypervisor
        text: Hypervisor。
        why: 它只管整台虚拟机，对里面的容器一无所知。

  - id: stack-two-nodes
    prompt: 你的两个 Pod 位于两个不同的节点。为什么一次硬件故障仍可能让它们都停止？
    options:
      - id: shared
        text: 两个节点可能位于同一物理机或可用区。
        correct: true
        why: 节点不同只意味着内核不同，说明不了下面各层的情况。
      - id: kernel
        text: 同一个集群里的所有节点共用一个内核。
        why: 每个节点都有自己的内核。共用内核的是同一节点上的容器。
      - id: cannot
        text: 不可能，每个节点都是一台物理机。
        why: 在云上，节点通常是虚拟机，而且物理机不由你选。

  - id: stack-service
    prompt: 为什么客户端应该连接 Service，而不是 Pod 的地址？
    options:
      - id: restarts
        text: Service 会自动替换发生故障的 Pod。
        why: Service 不创建 Pod，那是 ReplicaSet 的工作。
      - id: no-address
        text: Pod 没有属于自己的地址。
        why: 每个 Pod 在存续期间都有一个地址。
      - id: replaced
        text: 替补的是另一个 Pod，地址通常也不同。
        correct: true
        why: 背后的 Pod 不断变化，Service 的名称和地址却保持不变。
