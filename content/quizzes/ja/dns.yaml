version: 1
questions:
  - id: dns-predict-queries
    prompt: 通常のPodで動くプログラムが、IPv4でもIPv6でもよいとして`example.com`を名前解決します。PodはDNSクエリを何件送るでしょうか。
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: 1件。
        why: アドレスの種類ごとにクエリが必要で、しかも、そのままの名前が試されるのは最後です。
        prints: '^A .*\n=>'
      - id: two
        text: 2件。
        why: 試す名前1つにつき、アドレスの種類ごとに1件、計2件かかります。試す名前は4つです。
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: 8件。
        correct: true
        why: 名前そのものを試す前に、検索リストの3つの候補が失敗します。どの候補も、AとAAAAで問い合わせます。
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: 通常のServiceのセレクターが、どのPodにも一致しません。その名前は何に解決されますか。
    options:
      - id: address
        text: いつもどおり、Serviceのアドレス。
        correct: true
        why: このアドレスは、背後に何があっても存在します。名前が解決できても、応答する相手がいるとは限りません。
      - id: nothing
        text: 何にも解決されない。名前が存在しない。
        why: それはHeadless Serviceの場合です。その名前からは、エンドポイントのアドレスしか得られません。
      - id: old
        text: 最後に背後にあったPodのアドレス。
        why: 通常のServiceの名前が、Podのアドレスを返すことはありません。

  - id: dns-check-full-name
    prompt: クエリを減らそうとして、`web.default.svc.cluster.local`と省略せずに書きました。末尾にドットはありません。クエリは何件になりますか。
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: 2件。
        why: ライブラリには、名前が完全だとはわかりません。見るのはドットの数だけで、この名前では4個です。
        prints: ^2$
      - id: eight
        text: 8件。
        correct: true
        why: ドット4個は5個より少ないので、先に検索リスト全体が試されます。末尾にドットを付ければ2件です。
        prints: ^8$
      - id: ten
        text: 10件。
        why: そうなるには、4つ目の検索ドメインが必要です。
        prints: ^10$

  - id: dns-check-host-network
    prompt: '`hostNetwork: true`で、`dnsPolicy`を指定していないPodがあります。何を解決できますか。'
    options:
      - id: all
        text: デフォルトは`ClusterFirst`なので、すべて。
        why: デフォルトはそのとおりですが、ホストネットワークでは`Default`として動作します。
      - id: outside
        text: 外部の名前だけで、Serviceは解決できない。
        correct: true
        why: ノードのネームサーバーが使われ、そのサーバーはクラスター内の名前を知りません。`ClusterFirstWithHostNet`で直ります。
      - id: full-names
        text: Serviceも、完全な名前なら解決できる。
        why: 足りないのは検索リストだけではありません。クエリがそもそもクラスターのDNSに届きません。

  - id: dns-work-ndots
    prompt: 承認してよいでしょうか。
    options:
      - id: yes
        text: よい。クラスター内の名前を2種類ともテストしている。
        why: テストしたのは片方のCライブラリだけで、2つはまさにこの点で動作が異なります。
      - id: short
        text: よくない。`ndots:1`では`web`が解決できなくなる。
        why: '`web`のドットは0個で、やはり1より少ないので、これまでどおり検索リストが使われます。'
      - id: alpine
        text: よくない。Alpineで`cart.shop`が解決できなくなる。
        correct: true
        why: ドットが`ndots`以上あると、muslは検索リストを一切使いません。

  - id: dns-other-namespace
    prompt: Service `cart`はNamespace `shop`にあります。`default`のPodが`cart`を名前解決すると、どうなりますか。
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: 同名のServiceは他にないので、見つかる。
        why: Namespaceを横断して探す仕組みはありません。候補はどれも、特定の1つの名前です。
        prints: '^=> 10\.'
      - id: not-found
        text: どの候補にも該当せず、見つからない。
        correct: true
        why: そのPodの検索ドメインには、`shop`を含むものがありません。`cart.shop`なら解決できます。
        prints: '^=> not found$'
      - id: refused
        text: Namespaceが違うので、サーバーが拒否する。
        why: クラスターのDNSは、どのPodにも、どのNamespaceについても応答します。正しい名前で問い合わせていないだけです。

  - id: dns-node-search
    prompt: ノードに独自の検索ドメインが1つあります。通常のPodから`example.com`を解決すると、クエリは何件になりますか。
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: 8件。ノードのリストはノードでしか使われない。
        why: '`ClusterFirst`では、Podのリストにノードのリストも含まれます。'
        prints: ^8$
      - id: ten
        text: 10件。ノードのリストもPodで使われる。
        correct: true
        why: 4つの検索ドメインと名前そのもので候補は5つになり、それぞれ2件ずつです。
        prints: ^10$
      - id: sixteen
        text: 16件。各候補をノードのドメインでも試す。
        why: ノードのドメインは、リストの項目が1つ増えるだけです。
        prints: ^16$

  - id: dns-misspelt
    prompt: 手書きのresolv.confに、`s`の抜けた`option ndots:5`という行があります。プログラムが`example.com`を名前解決すると、どうなりますか。
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: その行は無視され、まず名前がそのまま試される。
        correct: true
        why: '`ndots`はデフォルトの1になり、名前のドットは1個です。警告は出ません。'
        prints: '^2$'
      - id: works
        text: ライブラリが意図をくみ取り、クエリは8件になる。
        why: ライブラリは、正確なキーワードしか認識しません。
        prints: '^8$'
      - id: error
        text: ファイルが不正なので、名前解決に失敗する。
        why: Cライブラリは、知らない行を読み飛ばします。
        prints: '^0$'

  - id: dns-headless-stray
    prompt: Headless Serviceが`app=web`を選択し、そのDeploymentにはPodが2個あります。同じラベルを持つReadyな野良Podが現れました。1分後、この名前からアドレスはいくつ得られますか。
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: 1つ。Service自身のアドレスが返る。
        why: Headless Serviceは、自分のアドレスを持ちません。
        prints: '^1$'
      - id: two
        text: 2つ。野良Podにはオーナーがない。
        why: DNSはEndpointSliceから作られ、そこでは所有関係は考慮されません。
        prints: '^2$'
      - id: three
        text: 3つ。野良Podのアドレスも返る。
        correct: true
        why: 名前からはReadyなエンドポイントがすべて得られ、野良Podもセレクターによってその1つになっています。
        prints: '^3$'

  - id: dns-no-data
    prompt: Podは、ノード由来の検索ドメインを使って、`db`だけで`db.example.org`に接続しています。誰かが`db`というNamespaceを作ったところ、AlpineのPodだけが接続できなくなりました。なぜですか。
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: '`db`が、そのNamespaceのアドレスに解決されるようになったから。'
        why: Namespaceにアドレスはありません。あったとすれば、DebianのPodもそれを受け取るはずです。
        prints: => \d
      - id: stops
        text: muslは、存在するがアドレスのない名前に当たると、そこで止まるから。
        correct: true
        why: '`db.svc.cluster.local`がNXDOMAINではなくなりました。このような応答の後、glibcは先へ進みますが、muslは進みません。'
        prints: db\.svc\.cluster\.local\. NOERROR 0\n=> not found$
      - id: three
        text: muslは検索ドメインを先頭の3つまでしか読まず、4つ目を使わないから。
        why: そのような制限はなく、Namespaceができるまでは4つ目も使っていました。
        prints: db\.cluster\.local\. NXDOMAIN 0\n=> not found$

  - id: dns-default-policy
    prompt: '設定を明示しようと、ポリシー未指定だったPodに誰かが`dnsPolicy: Default`を追加しました。何が変わりますか。'
    options:
      - id: nothing
        text: もともとデフォルトなので、何も変わらない。
        why: デフォルトは`ClusterFirst`です。`Default`は、ノードの設定を意味します。
      - id: services
        text: Serviceの名前を解決できなくなる。
        correct: true
        why: ファイルがノードのものから作られるようになり、ノードのネームサーバーに問い合わせます。
      - id: outside
        text: 外部の名前を解決できなくなる。
        why: 外部の名前は、ノードのネームサーバーで解決できます。知らないのは、クラスター内の名前のほうです。
