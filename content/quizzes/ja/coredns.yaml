version: 1
questions:
  - id: coredns-predict-order
    prompt: Corefileで、すべての名前を上流のサーバーへ転送する`forward`を、Serviceの名前に応答する`kubernetes`の1行上に書きました。Serviceのクエリに応答するのはどちらでしょうか。
    check: { lab: corefile-order, step: order }
    options:
      - id: forward
        text: 先に書かれた`forward`。名前は見つからない。
        why: ファイルにプラグインを書く順序は関係ありません。
        prints: '^$'
      - id: kubernetes
        text: 後に書かれた`kubernetes`。名前は見つかる。
        correct: true
        why: プラグインの実行順はCoreDNSのコンパイル時に決まっており、`kubernetes`は`forward`より先です。
        prints: '^10\.43\.0\.80$'
      - id: refuses
        text: どちらでもない。この順序のファイルは拒否される。
        why: プラグインはどんな順序で書いてもかまいません。実行順はCoreDNS側で決まります。

  - id: coredns-check-missing-service
    prompt: デフォルトのCorefileを使っているCoreDNSに、検索リストから作られた候補の1つ、`example.com.svc.cluster.local`のクエリが届きました。応答するのはどのプラグインですか。
    options:
      - id: kubernetes
        text: '`kubernetes`がNXDOMAINを返す。'
        correct: true
        why: この名前は`kubernetes`の担当ゾーン内にあり、`fallthrough`の対象は`arpa`ゾーンだけです。このクエリがクラスターの外に出ることはありません。
      - id: forward
        text: その名前のServiceはないので、`forward`。
        why: 名前が存在するかどうかにかかわらず、ゾーンを担当するプラグインの応答が最終的な応答になります。
      - id: nobody
        text: どれも応答せず、タイムアウトする。
        why: 「その名前は存在しない」も応答の1つで、すぐに返ります。

  - id: coredns-check-cap
    prompt: 上流は`example.com`のTTLを300秒としており、Corefileには`cache 30`とあります。Podから見えるTTLはいくつですか。
    check: { lab: corefile-chain, step: capped }
    options:
      - id: upstream
        text: そのまま300秒。
        why: TTLは、キャッシュに保存される時間に書き換えられます。
        prints: '\s300\s'
      - id: capped
        text: 最大で30秒。
        correct: true
        why: '`cache`の後の数値は上限です。元のTTLが10なら、10のままです。'
        prints: '\s30\s'
      - id: sum
        text: 合計の330秒。
        why: キャッシュの上限が、上流のTTLに加算されることはありません。
        prints: '\s330\s'

  - id: coredns-check-restart
    prompt: ConfigMapのCorefileは1か月前から壊れており、CoreDNSのPodは2個ともそれ以前から動いています。ノードを1台ドレインし、Podの1個が置き換えられました。どうなりますか。
    options:
      - id: old-file
        text: 新しいPodは、最後に読み込めたCorefileで起動する。
        why: その設定は、古いPodのメモリにしか残っていません。新しいPodが読めるのはConfigMapだけです。
      - id: outage
        text: 新しいPodはクラッシュし、クラスターのDNSがすべて止まる。
        why: まだ止まりません。もう1個の古いPodが、`kube-dns`のReadyなエンドポイントとして残っています。
      - id: half
        text: 新しいPodはクラッシュし、古いPodが全クエリを処理する。
        correct: true
        why: Serviceのセレクターには両方のPodが一致しますが、Readyなのは古いPodだけです。このPodが再起動すると、DNSが止まります。

  - id: coredns-work-still-resolves
    prompt: この報告の推論で、誤っているのはどこでしょうか。
    options:
      - id: wait
        text: 新しいファイルが各Podに届くのを待つには、5分では短すぎる。
        why: 通常は2分で十分です。
      - id: works
        text: 名前を解決できても、新しいファイルを読み込めたとは限らない。
        correct: true
        why: リロードに失敗してもコンテナは再起動せず、古い設定のまま応答を続けます。
      - id: accepted
        text: APIサーバーが、中身を検査せずに受理したはずがない。
        why: APIサーバーはCorefileを検査しません。単なる文字列として受け付けます。

  - id: coredns-move-cache
    prompt: 名前解決を速くしようと、`cache 30`をブロックの末尾近くから先頭の行へ移しました。何が変わりますか。
    options:
      - id: faster
        text: '`kubernetes`より先にキャッシュを通るようになる。'
        why: どこに書いても、もともとキャッシュを先に通ります。
      - id: fails
        text: ファイルを読み込めなくなる。
        why: プラグインは、どんな順序で書いてもかまいません。
      - id: nothing
        text: 何も変わらない。通り道は同じ。
        correct: true
        why: チェーンでのキャッシュの位置は、コンパイル時に決まっています。

  - id: coredns-stub-cache
    prompt: '`forward`だけを書いた`corp.example:53`のサーバーブロックを追加します。`.:53`のブロックには`cache 30`があります。`git.corp.example`の応答はキャッシュされますか。'
    options:
      - id: no
        text: されない。新しいブロックのプラグインだけが動く。
        correct: true
        why: クエリを処理するブロックは1つだけで、ほかのブロックの設定は引き継がれません。新しいブロックにも`cache`と`errors`を書いてください。
      - id: yes
        text: される。`.`はすべての名前を含んでいる。
        why: 確かに含みますが、ゾーンが長いほうのブロックが選ばれ、もう一方は使われません。
      - id: order
        text: 新しいブロックを`.:53`の後に書いた場合に限られる。
        why: ブロックは、順序ではなくゾーンで選ばれます。

  - id: coredns-negative
    prompt: Corefileに`kubernetes`、`forward`、`cache 30`、`reload`があります。クライアントが、あるServiceの作成直前と直後にその名前を問い合わせました。2回とも失敗することがあるのはなぜですか。
    options:
      - id: reload
        text: 新しいServiceはリロード時に読み込まれるから。
        why: '`reload`が監視するのはCorefileだけです。新しいServiceは、APIサーバーを監視している`kubernetes`がすぐに検出します。'
      - id: cached
        text: NXDOMAINがキャッシュされたから。
        correct: true
        why: '`cache`はNXDOMAINも保存します（ここでは最大30秒）。現在のkubeadmは、クラスター内の名前のキャッシュを無効にして、これを防いでいます。'
      - id: endpoints
        text: Readyなエンドポイントがまだないから。
        why: 通常のServiceの名前は、Readyなエンドポイントの有無によらず解決できます。

  - id: coredns-loop
    prompt: CoreDNSのPodがクラッシュを繰り返し、ログにはループを検出したとあります。`loop`の行を削除しようという提案が出ました。削除するとどうなりますか。
    options:
      - id: mends
        text: このプラグインが原因なので、Podが起動して問題は解消する。
        why: このプラグインはループを検出しているだけです。原因は`forward`の転送先にあります。
      - id: hides
        text: Podは起動するが、外部の名前のクエリはループする。
        correct: true
        why: CoreDNSは自分自身に転送したままです。`forward`に本来の上流を指定するか、kubeletの`resolvConf`を直してください。
      - id: required
        text: 変わらない。CoreDNSは`loop`なしでは起動しない。
        why: '`loop`を含め、どのプラグインも省略できます。'

  - id: coredns-first-fault
    prompt: Corefileの9行目に廃止されたオプション`upstream`があり、13行目にスペースの抜けた`prometheus:9153`があります。CoreDNSは何を報告しますか。
    check: { lab: corefile-faults, step: first }
    options:
      - id: line-nine
        text: ファイルで最初の誤りである9行目。
        why: CoreDNSは、各プラグインのオプションを読む前に、すべてのプラグインの名前を検査します。
        prints: 'Corefile:9 '
      - id: line-thirteen
        text: 後ろにある13行目だけ。
        correct: true
        why: 不明なプラグインが先に見つかり、CoreDNSは最初のエラーで停止します。9行目が報告されるのは、次回以降です。
        prints: "^Corefile:13 .*prometheus:9153'$"
      - id: both
        text: 9行目と13行目の両方。
        why: 報告される誤りは、一度に1つです。
        prints: '\n'

  - id: coredns-ready
    prompt: Corefileに`health`と`ready`の両方があるのはなぜですか。
    options:
      - id: different
        text: 起動していても、まだ応答できないことがあるから。
        correct: true
        why: Serviceの読み込み中も`health`はOKを返すので、コンテナは再起動されません。一方、`ready`はまだOKを返さないので、Podにクエリは届きません。
      - id: upstream
        text: '`ready`は、外部の名前を解決できるかを確認するから。'
        why: どちらも上流には問い合わせません。外部の名前解決がすべて失敗していても、両方がOKを返すことがあります。
      - id: spare
        text: 片方が応答しなくなったときに、もう片方を予備として使うから。
        why: kubeletは、コンテナを再起動するかどうかを`health`で、PodがReadyかどうかを`ready`で判断します。
