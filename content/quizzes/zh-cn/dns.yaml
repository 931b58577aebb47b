version: 1
questions:
  - id: dns-predict-queries
    prompt: 普通 Pod 中的程序解析 `example.com`，IPv4 和 IPv6 都接受。这个 Pod 会发出几次 DNS 查询？
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: 一次。
        why: 每种地址各需一次查询，而且到最后才会按原样查询这个名称。
        prints: '^A .*\n=>'
      - id: two
        text: 两次。
        why: 每试一个名称要查两次，每种地址一次，而一共要试四个名称。
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: 八次。
        correct: true
        why: 搜索列表产生的三个候选名称先后失败，才轮到名称本身，每个都要查 A 和 AAAA。
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: 一个普通 Service 的选择算符没有匹配到任何 Pod。它的名称会解析出什么？
    options:
      - id: address
        text: 照常是 Service 的地址。
        correct: true
        why: 不管背后有什么，这个地址都存在。所以名称能解析，并不代表连接会得到响应。
      - id: nothing
        text: 什么也没有，名称不存在。
        why: 无头 Service 才是这样，它的名称只解析为端点的地址。
      - id: old
        text: 它最后那批 Pod 的地址。
        why: 普通 Service 的名称从不解析为 Pod 的地址。

  - id: dns-check-full-name
    prompt: 为了节省查询，你写出了完整的 `web.default.svc.cluster.local`，末尾没有点。这需要几次查询？
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: 两次。
        why: C 库无从知道名称已经完整。它只数点，数出来是四个。
        prints: '^2$'
      - id: eight
        text: 八次。
        correct: true
        why: 四个点少于五个，所以要先试完整个搜索列表。末尾加点就只需两次。
        prints: '^8$'
      - id: ten
        text: 十次。
        why: 那得有第四个搜索域才行。
        prints: '^10$'

  - id: dns-check-host-network
    prompt: '某个 Pod 设置了 `hostNetwork: true`，没有设置 `dnsPolicy`。它能解析什么？'
    options:
      - id: all
        text: 全都能，因为默认值是 `ClusterFirst`。
        why: 默认值确实是它，但在主机网络上，该策略的效果等同于 `Default`。
      - id: outside
        text: 能解析外部名称，不能解析 Service。
        correct: true
        why: 它用的是节点的名称服务器，后者不认识集群内的名称。`ClusterFirstWithHostNet` 可以解决。
      - id: full-names
        text: 能解析 Service，但必须用完整名称。
        why: 缺的不只是搜索列表。它的查询根本到不了集群的 DNS。

  - id: dns-work-ndots
    prompt: 该不该批准？
    options:
      - id: yes
        text: 该。集群内名称的两种写法都已经测试过了。
        why: 测试只用了一种 C 库，而两种 C 库恰恰在这一点上不同。
      - id: short
        text: 不该。`web` 在 `ndots:1` 下会失效。
        why: '`web` 没有点，仍然少于一个，所以照旧走搜索列表。'
      - id: alpine
        text: 不该。`cart.shop` 在 Alpine 镜像中会失效。
        correct: true
        why: 点数不少于 `ndots` 时，musl 绝不使用搜索列表。

  - id: dns-other-namespace
    prompt: Service `cart` 位于命名空间 `shop`。`default` 中的一个 Pod 解析 `cart`，结果如何？
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: 能找到，因为只有一个 Service 叫这个名字。
        why: 没有谁会去搜遍各个命名空间。每个候选名称都是一个确切的名称。
        prints: '^=> 10\.'
      - id: not-found
        text: 找不到，每个搜索域下都没有这个名称。
        correct: true
        why: 这个 Pod 的搜索列表里，没有哪个搜索域包含 `shop`。写 `cart.shop` 就可以。
        prints: '^=> not found$'
      - id: refused
        text: 服务器拒绝应答，因为命名空间不同。
        why: 任何 Pod 询问任何命名空间，集群 DNS 都会回答。只是这次查询的名称不对。

  - id: dns-node-search
    prompt: 节点有一个自己的搜索域。在普通 Pod 中解析 `example.com` 需要几次查询？
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: 八次。节点的列表只供节点使用。
        why: 在 `ClusterFirst` 下，Pod 的列表包含节点的列表。
        prints: '^8$'
      - id: ten
        text: 十次。节点的搜索域也要多试一遍。
        correct: true
        why: 四个搜索域加上名称本身，共五个候选名称，每个查两次。
        prints: '^10$'
      - id: sixteen
        text: 十六次。每个候选名称都要接上节点的搜索域再试。
        why: 节点的搜索域只是列表中多出的一项。
        prints: '^16$'

  - id: dns-misspelt
    prompt: 一份手写的 resolv.conf 里写着 `option ndots:5`，少了 `s`。程序解析 `example.com` 时会怎样？
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: 这一行被忽略，名称先按原样查询。
        correct: true
        why: 这时 `ndots` 取默认值 1，而名称正好有一个点。不会有任何警告。
        prints: '^2$'
      - id: works
        text: 查询八次。C 库明白这一行的本意。
        why: 它只认一字不差的关键字。
        prints: '^8$'
      - id: error
        text: 解析失败，因为文件无效。
        why: C 库会跳过所有不认识的行。
        prints: '^0$'

  - id: dns-headless-stray
    prompt: 一个无头 Service 选择 `app=web`，对应的 Deployment 有两个 Pod。这时出现了一个带该标签且已就绪的游离 Pod。一分钟后，这个名称会解析出几个地址？
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: 一个，即 Service 的地址。
        why: 无头 Service 没有自己的地址。
        prints: '^1$'
      - id: two
        text: 两个。游离 Pod 没有属主。
        why: DNS 记录来自 EndpointSlice，与属主关系无关。
        prints: '^2$'
      - id: three
        text: 三个。游离 Pod 也在其中。
        correct: true
        why: 名称会解析出所有就绪端点，而选择算符让游离 Pod 也成了其中之一。
        prints: '^3$'

  - id: dns-no-data
    prompt: 借助来自节点的搜索域，你的 Pod 只写 `db` 就能访问 `db.example.org`。有人创建了名为 `db` 的命名空间，结果只有 Alpine 的 Pod 出了问题。为什么？
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: '`db` 现在解析成了那个命名空间的地址。'
        why: 命名空间没有地址。就算有，Debian 的 Pod 也会得到它。
        prints: '=> \d'
      - id: stops
        text: musl 遇到没有地址的名称就停下。
        correct: true
        why: '`db.svc.cluster.local` 不再是 NXDOMAIN。收到这种应答后，glibc 会继续，musl 不会。'
        prints: 'db\.svc\.cluster\.local\. NOERROR 0\n=> not found$'
      - id: three
        text: musl 最多只读取前三个搜索域。
        why: 它没有这种限制。这个命名空间出现之前，第四个搜索域一直能用。
        prints: 'db\.cluster\.local\. NXDOMAIN 0\n=> not found$'

  - id: dns-default-policy
    prompt: '为了写得明确些，有人给原本没写策略的 Pod 加上了 `dnsPolicy: Default`。会有什么变化？'
    options:
      - id: nothing
        text: 没有变化，这本来就是默认值。
        why: 默认值是 `ClusterFirst`。`Default` 表示使用节点的设置。
      - id: services
        text: 它无法再解析 Service。
        correct: true
        why: 它的文件现在根据节点的文件生成，所以询问的是节点的名称服务器。
      - id: outside
        text: 它无法再解析外部名称。
        why: 节点的名称服务器能解析外部名称，它不认识的是集群内的名称。
