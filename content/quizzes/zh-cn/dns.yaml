version: 1
questions:
  - id: dns-predict-queries
    prompt: 普通 Pod 中的某个程序要解析 `example.com`，IPv4 和 IPv6 地址都可以接受。这个 Pod 会发出几次 DNS 查询？
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: 一次。
        why: IPv4 和 IPv6 各需要一次查询，而且解析器会先尝试其他名称，最后才按原样查询 `example.com`。
        prints: '^A .*\n=>'
      - id: two
        text: 两次。
        why: 两次只够查一个名称（IPv4 和 IPv6 各一次），而解析器一共要尝试四个名称。
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: 八次。
        correct: true
        why: 搜索列表生成的三个候选名称都失败之后，解析器才按原样查询。这四个名称各需要一次 A 查询和一次 AAAA 查询。
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: 一个普通 Service 的选择器没有匹配到任何 Pod。这个 Service 的名称会解析出什么？
    options:
      - id: address
        text: 仍然是 Service 的地址。
        correct: true
        why: 无论后端有没有 Pod，Service 的地址都存在。所以名称能解析，并不代表请求一定有人响应。
      - id: nothing
        text: 什么也没有，因为这个名称并不存在。
        why: 无头 Service 才是这样，它的名称只解析为端点的地址。
      - id: old
        text: 它最后那批 Pod 的地址。
        why: 普通 Service 的名称不会解析为 Pod 的地址。

  - id: dns-check-full-name
    prompt: 为了减少查询，你写出了完整名称 `web.default.svc.cluster.local`，但末尾没有加点。这次解析需要几次查询？
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: 两次。
        why: C 库无法判断名称是否完整。它只看点的个数，而四个点还没有达到 `ndots`。
        prints: '^2$'
      - id: eight
        text: 八次。
        correct: true
        why: 名称中有四个点，而 `ndots` 是 5，所以要先试完整个搜索列表。如果末尾加点，就只需要两次。
        prints: '^8$'
      - id: ten
        text: 十次。
        why: Pod 有四个搜索域时才需要十次。
        prints: '^10$'

  - id: dns-check-host-network
    prompt: '某个 Pod 设置了 `hostNetwork: true`，没有设置 `dnsPolicy`。它能解析哪些名称？'
    options:
      - id: all
        text: 都能解析，因为默认策略是 `ClusterFirst`。
        why: 默认策略确实是 `ClusterFirst`，但在主机网络上，它的效果等同于 `Default`。
      - id: outside
        text: 能解析外部域名，不能解析 Service。
        correct: true
        why: 这个 Pod 使用节点的名称服务器，而后者无法解析集群内的名称。设置 `ClusterFirstWithHostNet` 即可解决。
      - id: full-names
        text: 能解析 Service，但必须用完整名称。
        why: 问题不只是缺少搜索列表。这个 Pod 的查询根本不会发到集群的 DNS 服务器。

  - id: dns-work-ndots
    prompt: 应该批准这项修改吗？
    options:
      - id: yes
        text: 应该。集群内名称的两种写法都测试过了，都能正常解析。
        why: 测试只用了一种 C 库，而 glibc 和 musl 恰恰在这一点上行为不同。
      - id: short
        text: 不应该。设置 `ndots:1` 后，短名称 `web` 会解析失败。
        why: '`web` 中没有点，仍然低于阈值 1，所以会照常使用搜索列表。'
      - id: alpine
        text: 不应该。`cart.shop` 在 Alpine 中会解析失败。
        correct: true
        why: 只要点数达到 `ndots`，musl 就不会使用搜索列表。

  - id: dns-other-namespace
    prompt: Service `cart` 位于命名空间 `shop`。命名空间 `default` 中的一个 Pod 解析 `cart`，结果会怎样？
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: 能找到，因为只有一个 Service 叫这个名字。
        why: 解析时不会跨命名空间搜索，每次查询针对的都是一个确切的名称。
        prints: '^=> 10\.'
      - id: not-found
        text: 找不到，因为所有候选名称都不存在。
        correct: true
        why: 这个 Pod 的搜索域都不包含 `shop`。改用 `cart.shop` 就能解析。
        prints: '^=> not found$'
      - id: refused
        text: 服务器拒绝应答，因为命名空间不同。
        why: 集群的 DNS 服务器会应答任何 Pod 对任何命名空间的查询，只是这个 Pod 查询的名称都不对。

  - id: dns-node-search
    prompt: 节点有一个自己的搜索域。在普通 Pod 中解析 `example.com` 需要几次查询？
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: 八次。节点的搜索列表只供节点自己使用。
        why: 策略为 `ClusterFirst` 时，kubelet 会把节点的搜索域加入 Pod 的搜索列表。
        prints: '^8$'
      - id: ten
        text: 十次。节点的搜索域带来一个候选名称。
        correct: true
        why: 四个搜索域加上名称本身，共有五个候选名称，每个查询两次。
        prints: '^10$'
      - id: sixteen
        text: 十六次。每个候选名称都要接上节点的搜索域再试。
        why: 节点的搜索域只是搜索列表中多出的一项，不会与其他各项组合。
        prints: '^16$'

  - id: dns-misspelt
    prompt: 一份手写的 `resolv.conf` 把 `options ndots:5` 误写成了 `option ndots:5`。程序解析 `example.com` 时会怎样？
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: 这一行被直接忽略，先按原样查询名称。
        correct: true
        why: '`ndots` 保持默认值 1，而这个名称正好有一个点，达到了阈值。整个过程没有任何警告。'
        prints: '^2$'
      - id: works
        text: 这一行照样生效，共发出八次查询。
        why: C 库只识别拼写完全正确的关键字 `options`。
        prints: '^8$'
      - id: error
        text: 解析失败，因为文件无效。
        why: 遇到无法识别的行，C 库会直接跳过，不会报错。
        prints: '^0$'

  - id: dns-headless-stray
    prompt: 一个无头 Service 的选择器是 `app=web`，后端的 Deployment 有两个 Pod。有人启动了一个带相同标签的游离 Pod，并且已经就绪。一分钟后，这个 Service 的名称会解析出几个地址？
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: 一个，即 Service 的地址。
        why: 无头 Service 没有自己的地址。
        prints: '^1$'
      - id: two
        text: 两个，因为游离 Pod 没有属主。
        why: DNS 记录是根据 EndpointSlice 生成的，而 Pod 能否进入 EndpointSlice 与属主无关。
        prints: '^2$'
      - id: three
        text: 三个，包括游离 Pod 的地址。
        correct: true
        why: 名称会解析出所有就绪端点的地址。游离 Pod 与选择器匹配，因此也是端点。
        prints: '^3$'

  - id: dns-no-data
    prompt: 借助来自节点的搜索域，你的 Pod 用短名称 `db` 就能访问 `db.example.org`。有人创建了名为 `db` 的命名空间，结果只有 Alpine 的 Pod 开始解析失败。为什么？
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: '`db` 现在解析成了那个命名空间的地址。'
        why: 命名空间没有地址。如果有，Debian 的 Pod 也会解析到这个地址。
        prints: '=> \d'
      - id: stops
        text: musl 遇到存在但没有地址的名称就停止。
        correct: true
        why: '`db.svc.cluster.local` 的应答不再是 NXDOMAIN，而是一个没有记录的空应答。收到这种应答后，glibc 会尝试下一个候选名称，musl 则不会。'
        prints: 'db\.svc\.cluster\.local\. NOERROR 0\n=> not found$'
      - id: three
        text: musl 最多只读取搜索列表中的前三个搜索域。
        why: musl 没有这种限制。创建这个命名空间之前，它一直在使用第四个搜索域。
        prints: 'db\.cluster\.local\. NXDOMAIN 0\n=> not found$'

  - id: dns-default-policy
    prompt: '某个 Pod 原本没有设置 `dnsPolicy`。有人想把配置写得明确些，就加上了 `dnsPolicy: Default`。这会带来什么变化？'
    options:
      - id: nothing
        text: 没有变化，因为这本来就是默认的 DNS 策略。
        why: 默认策略是 `ClusterFirst`。名为 `Default` 的策略使用的是节点的 DNS 设置。
      - id: services
        text: Pod 无法再解析 Service 的名称。
        correct: true
        why: Pod 的 `resolv.conf` 改为根据节点的配置生成，查询也就发给了节点的名称服务器。
      - id: outside
        text: Pod 无法再解析外部域名。
        why: 节点的名称服务器能解析外部域名，它解析不了的是集群内的名称。
