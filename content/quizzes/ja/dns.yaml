version: 1
questions:
  - id: dns-predict-queries
    prompt: 通常のPodで動くプログラムが、`example.com`の名前解決を行います。アドレスはIPv4とIPv6のどちらでもかまいません。Podから送られるDNSクエリは何件でしょうか。
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: 1件。
        why: IPv4とIPv6には、それぞれ別のクエリが必要です。しかも、`example.com`をそのままの形で試すのは最後です。
        prints: '^A .*\n=>'
      - id: two
        text: 2件。
        why: 2件（IPv4とIPv6で1件ずつ）というのは、名前1つあたりの数です。実際には4つの名前を試します。
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: 8件。
        correct: true
        why: 検索リストから作った3つの候補が失敗した後で、そのままの名前を試します。この4つのそれぞれに、AとAAAAのクエリを送ります。
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: 通常のServiceで、セレクターに一致するPodが1個もありません。このServiceの名前を解決すると、何が返りますか。
    options:
      - id: address
        text: いつもどおり、Serviceのアドレス。
        correct: true
        why: Serviceのアドレスは、背後にPodがなくても存在します。名前を解決できても、リクエストに応答する相手がいるとは限りません。
      - id: nothing
        text: 名前そのものが存在しないので、何も返らない。
        why: それはHeadless Serviceの場合です。Headless Serviceの名前では、エンドポイントのアドレスしか返りません。
      - id: old
        text: 最後に背後にあったPodのアドレス。
        why: 通常のServiceの名前が、Podのアドレスに解決されることはありません。

  - id: dns-check-full-name
    prompt: クエリを減らそうと、`web.default.svc.cluster.local`と省略せずに書きました。末尾にドットは付けていません。クエリは何件になりますか。
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: 2件。
        why: Cライブラリには、これが完全な名前だとはわかりません。判断材料はドットの数だけで、4個では`ndots`に届きません。
        prints: ^2$
      - id: eight
        text: 8件。
        correct: true
        why: ドットは4個で`ndots`の5より少ないため、先に検索リストをすべて試します。末尾にドットを付ければ、2件で済みます。
        prints: ^8$
      - id: ten
        text: 10件。
        why: 10件になるのは、検索ドメインが4つある場合です。
        prints: ^10$

  - id: dns-check-host-network
    prompt: '`hostNetwork: true`で、`dnsPolicy`を指定していないPodがあります。このPodで解決できるのは、どの名前ですか。'
    options:
      - id: all
        text: デフォルトは`ClusterFirst`なので、すべての名前。
        why: デフォルトは確かに`ClusterFirst`ですが、ホストネットワークでは`Default`と同じ動作になります。
      - id: outside
        text: 外部の名前だけ。Serviceの名前は解決できない。
        correct: true
        why: このPodが使うノードのネームサーバーでは、クラスター内の名前を解決できません。`ClusterFirstWithHostNet`を指定すれば直ります。
      - id: full-names
        text: Serviceの名前も、省略せずに書けば解決できる。
        why: 問題は検索リストだけではありません。そもそも、クエリがクラスターのDNSサーバーに届きません。

  - id: dns-work-ndots
    prompt: この変更を承認してよいでしょうか。
    options:
      - id: yes
        text: よい。クラスター内の名前は、どちらの形もテスト済みだ。
        why: テストに使ったCライブラリは1種類だけです。glibcとmuslは、まさにこの点で動作が異なります。
      - id: short
        text: よくない。`ndots:1`では、短い名前の`web`を解決できなくなる。
        why: '`web`のドットは0個で、しきい値の1より少ないため、これまでどおり検索リストが使われます。'
      - id: alpine
        text: よくない。Alpineで`cart.shop`を解決できなくなる。
        correct: true
        why: muslは、ドットが`ndots`以上ある名前には検索リストを一切使いません。

  - id: dns-other-namespace
    prompt: Namespace `shop`に、Service `cart`があります。Namespace `default`のPodで`cart`を名前解決すると、どうなりますか。
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: 同名のServiceはほかにないので、見つかる。
        why: Namespaceを横断して探す仕組みはありません。1件のクエリで問い合わせるのは、特定の1つの名前だけです。
        prints: '^=> 10\.'
      - id: not-found
        text: どの候補も存在しないので、見つからない。
        correct: true
        why: このPodの検索ドメインには、`shop`を含むものがありません。`cart.shop`と書けば解決できます。
        prints: '^=> not found$'
      - id: refused
        text: Namespaceが違うので、サーバーに拒否される。
        why: クラスターのDNSサーバーは、どのPodからの、どのNamespaceについての問い合わせにも応答します。このPodは、正しい名前で問い合わせていないだけです。

  - id: dns-node-search
    prompt: ノードに独自の検索ドメインが1つあります。通常のPodから`example.com`を解決すると、クエリは何件になりますか。
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: 8件。ノードの検索リストはノードでしか使われない。
        why: '`ClusterFirst`では、ノードの検索ドメインもPodの検索リストに追加されます。'
        prints: ^8$
      - id: ten
        text: 10件。ノードのドメインの分だけ候補が増える。
        correct: true
        why: 検索ドメイン4つとそのままの名前で、候補は5つになります。クエリは候補ごとに2件です。
        prints: ^10$
      - id: sixteen
        text: 16件。各候補にノードのドメインを付けたものも試す。
        why: ノードのドメインは、検索リストに1項目として加わるだけです。ほかの項目と組み合わされることはありません。
        prints: ^16$

  - id: dns-misspelt
    prompt: 手書きの`resolv.conf`で、`options ndots:5`と書くべきところが`option ndots:5`になっています。`example.com`を名前解決すると、どうなりますか。
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: その行は警告なしに無視され、まずそのままの名前が試される。
        correct: true
        why: '`ndots`はデフォルトの1のままになり、ドットが1個あるこの名前はしきい値に達します。警告は出ません。'
        prints: '^2$'
      - id: works
        text: その行は問題なく解釈され、クエリは通常どおり8件になる。
        why: Cライブラリが認識するのは、`options`という正確なキーワードだけです。
        prints: '^8$'
      - id: error
        text: ファイルが不正なので、名前解決に失敗する。
        why: Cライブラリは、認識できない行があっても、エラーにせず読み飛ばします。
        prints: '^0$'

  - id: dns-headless-stray
    prompt: セレクターが`app=web`のHeadless Serviceがあり、背後のDeploymentにはPodが2個あります。そこへ同じラベルの野良Podが起動し、Readyになりました。1分後にこのServiceの名前を解決すると、アドレスはいくつ返りますか。
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: 1つ。Service自身のアドレスが返る。
        why: Headless Serviceには、Service自身のアドレスがありません。
        prints: '^1$'
      - id: two
        text: 2つ。オーナーのない野良Podは含まれない。
        why: DNSレコードはEndpointSliceから作られます。PodがEndpointSliceに入るかどうかに、オーナーは関係ありません。
        prints: '^2$'
      - id: three
        text: 3つ。野良Podのアドレスも返る。
        correct: true
        why: Readyなエンドポイントのアドレスは、すべて返ります。野良Podも、セレクターに一致するのでエンドポイントになります。
        prints: '^3$'

  - id: dns-no-data
    prompt: ノード由来の検索ドメインを利用して、Podから`db`という短い名前で`db.example.org`に接続しています。誰かが`db`というNamespaceを作成したところ、AlpineのPodだけが接続できなくなりました。なぜですか。
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: '`db`が、そのNamespaceのアドレスに解決されるようになったから。'
        why: Namespaceにアドレスはありません。仮にあったとすれば、DebianのPodにも同じアドレスが返るはずです。
        prints: => \d
      - id: stops
        text: muslは、存在するがアドレスのない名前で検索を打ち切るから。
        correct: true
        why: '`db.svc.cluster.local`への応答が、NXDOMAINから、レコードのない空の応答に変わりました。この場合、glibcは次の候補に進みますが、muslは進みません。'
        prints: db\.svc\.cluster\.local\. NOERROR 0\n=> not found$
      - id: three
        text: muslは検索ドメインを先頭の3つまでしか読まず、4つ目を使わないから。
        why: muslにそのような制限はありません。Namespaceが作成されるまでは、4つ目の検索ドメインも使われていました。
        prints: db\.cluster\.local\. NXDOMAIN 0\n=> not found$

  - id: dns-default-policy
    prompt: '`dnsPolicy`を指定していなかったPodに、設定を明示するつもりで誰かが`dnsPolicy: Default`を追加しました。何が変わりますか。'
    options:
      - id: nothing
        text: もともとデフォルトなので、何も変わらない。
        why: デフォルトのポリシーは`ClusterFirst`です。`Default`は、ノードのDNS設定を使うポリシーです。
      - id: services
        text: PodからServiceの名前を解決できなくなる。
        correct: true
        why: Podの`resolv.conf`がノードの設定から生成されるようになり、クエリはノードのネームサーバーに送られます。
      - id: outside
        text: 外部の名前を解決できなくなる。
        why: 外部の名前は、ノードのネームサーバーでも解決できます。解決できないのは、クラスター内の名前のほうです。
