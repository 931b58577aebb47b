version: 1
questions:
  - id: coredns-predict-order
    prompt: あるCorefileでは、すべての名前を外部のサーバーへ送る`forward`が、Serviceを知っている`kubernetes`の1行上に書かれています。Serviceのクエリに応答するのはどちらでしょうか。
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
        why: プラグインはどんな順序で書いてもよく、CoreDNSが自分で並べ替えます。

  - id: coredns-check-missing-service
    prompt: デフォルトのCorefileで、検索リストによる候補の1つ、`example.com.svc.cluster.local`のクエリが届きました。応答するのはどれですか。
    options:
      - id: kubernetes
        text: '`kubernetes`がNXDOMAINを返す。'
        correct: true
        why: この名前は担当ゾーン内にあり、次へ渡すのは`arpa`ゾーンの場合だけです。この候補がクラスターの外に出ることはありません。
      - id: forward
        text: その名前のServiceはないので、`forward`。
        why: その名前を持っているかどうかによらず、ゾーンを担当するプラグインの答えが最終的な答えです。
      - id: nobody
        text: どれも応答せず、タイムアウトする。
        why: 「その名前は存在しない」も応答の1つで、すぐに返ります。

  - id: coredns-check-cap
    prompt: 上流は`example.com`のTTLを300秒としており、Corefileには`cache 30`とあります。Podから見えるTTLはいくつですか。
    check: { lab: corefile-chain, step: capped }
    options:
      - id: upstream
        text: そのまま300秒。
        why: キャッシュは、TTLを自分がその応答を保存する時間に書き換えます。
        prints: '\s300\s'
      - id: capped
        text: 最大で30秒。
        correct: true
        why: この数値は上限です。TTLが10なら、10のままでした。
        prints: '\s30\s'
      - id: sum
        text: 合計の330秒。
        why: キャッシュが応答の寿命に自分の時間を足すことはありません。
        prints: '\s330\s'

  - id: coredns-check-restart
    prompt: ConfigMapのCorefileは1か月前から壊れており、2個のPodはどちらもそれ以前から動いています。ノードを1台ドレインし、Podの1個が置き換えられました。どうなりますか。
    options:
      - id: old-file
        text: 新しいPodは、最後に正常だったファイルで起動する。
        why: そのファイルは、古いPodのメモリにしかありません。新しいPodにあるのはConfigMapだけです。
      - id: outage
        text: 新しいPodはクラッシュし、クラスターのDNSがすべて止まる。
        why: まだ止まりません。もう1個の古いPodが、`kube-dns`のReadyなエンドポイントとして残っています。
      - id: half
        text: 新しいPodはクラッシュし、古いPodが全クエリを担う。
        correct: true
        why: セレクターには両方が一致しますが、Readyなのは1個だけです。あと1回の再起動で障害になります。

  - id: coredns-work-still-resolves
    prompt: この報告で、筋が通らないのはどこでしょうか。
    options:
      - id: wait
        text: 新しいファイルが各Podに届くのを待つには、5分では短すぎる。
        why: 通常は2分で十分です。
      - id: works
        text: 名前を解決できても、新しいファイルを読み込めたとは限らない。
        correct: true
        why: リロードに失敗すると、再起動もなく、古いファイルで応答が続きます。
      - id: accepted
        text: APIサーバーが、中身を検査せずに受理したはずがない。
        why: 受理します。APIサーバーは、Corefileが何であるかを知りません。

  - id: coredns-move-cache
    prompt: 名前解決を速くしようと、`cache 30`をブロックの末尾近くから先頭の行へ移しました。何が変わりますか。
    options:
      - id: faster
        text: '`kubernetes`より先にキャッシュを通るようになる。'
        why: もともとそうなっています。
      - id: fails
        text: ファイルを読み込めなくなる。
        why: プラグインは、どんな順序で書いてもかまいません。
      - id: nothing
        text: 動作は何も変わらない。
        correct: true
        why: チェーンでのキャッシュの位置は、コンパイル時に決まっています。

  - id: coredns-stub-cache
    prompt: '`forward`だけを書いた`corp.example:53`のブロックを追加します。`.:53`のブロックには`cache 30`があります。`git.corp.example`の応答はキャッシュされますか。'
    options:
      - id: no
        text: されない。新しいブロックのプラグインだけが動く。
        correct: true
        why: クエリを受け持つブロックは1つで、他から何も引き継ぎません。そのブロックにも`cache`と`errors`を書いてください。
      - id: yes
        text: される。`.`はすべての名前を含んでいる。
        why: 確かに含みますが、ゾーンが長いほうのブロックが選ばれ、もう一方は使われません。
      - id: order
        text: 新しいブロックを`.:53`の後に書いた場合だけされる。
        why: ブロックは、順序ではなくゾーンで選ばれます。

  - id: coredns-negative
    prompt: この章のCorefileで、クライアントが、あるServiceの作成直前と直後にその名前を問い合わせました。2回とも失敗することがあるのはなぜですか。
    options:
      - id: reload
        text: 新しいServiceはリロード時に読み込まれるから。
        why: '`reload`の対象はCorefileです。`kubernetes`はAPIサーバーを監視しており、すぐに把握します。'
      - id: cached
        text: NXDOMAINがキャッシュされたから。
        correct: true
        why: '`cache`は、名前がないことも保存します。ここでは最大30秒です。'
      - id: endpoints
        text: Readyなエンドポイントがまだないから。
        why: 通常のServiceの名前は、エンドポイントの有無によらず解決できます。

  - id: coredns-loop
    prompt: CoreDNSのPodがクラッシュを繰り返し、ログにはループを検出したとあります。`loop`の行を削除しようという提案が出ました。削除するとどうなりますか。
    options:
      - id: mends
        text: このプラグインが原因なので、Podが起動して問題は解消する。
        why: プラグインは報告しているだけです。原因は`forward`の転送先にあります。
      - id: hides
        text: Podは起動するが、外部の名前は堂々巡りになる。
        correct: true
        why: CoreDNSは自分自身に転送したままです。`forward`に本来の上流を指定するか、kubeletの`resolvConf`を直してください。
      - id: required
        text: 変わらない。CoreDNSは`loop`なしでは起動しない。
        why: どのプラグインも省略できます。

  - id: coredns-first-fault
    prompt: Corefileの9行目に廃止されたオプション`upstream`があり、13行目にスペースの抜けた`prometheus:9153`があります。CoreDNSは何を報告しますか。
    check: { lab: corefile-faults, step: first }
    options:
      - id: line-nine
        text: ファイルで最初の誤りである9行目。
        why: プラグインのオプションを読む前に、すべてのプラグインの名前を検査します。
        prints: 'Corefile:9 '
      - id: line-thirteen
        text: 後ろにある13行目だけ。
        correct: true
        why: 不明なプラグインが先に見つかり、CoreDNSは誤り1つで停止します。9行目が報告されるのは、次回以降です。
        prints: "^Corefile:13 .*prometheus:9153'$"
      - id: both
        text: 9行目と13行目の両方。
        why: 報告される誤りは、一度に1つです。
        prints: '\n'

  - id: coredns-ready
    prompt: Corefileに`health`と`ready`の両方があるのはなぜですか。
    options:
      - id: different
        text: サーバーは、生きていてもまだ応答できないことがあるから。
        correct: true
        why: '`health`はServiceの読み込み中もOKを返すので、再起動されません。`ready`はまだOKを返さないので、クエリは届きません。'
      - id: upstream
        text: '`ready`は、外部の名前を解決できるかを確認するから。'
        why: どちらも上流には問い合わせません。外部の名前解決がすべて失敗していても、両方がOKを返すことがあります。
      - id: spare
        text: 片方が応答しなくなったときに、もう片方を予備として使うから。
        why: kubeletは、一方でコンテナを再起動するかどうかを、もう一方でPodがReadyかどうかを判断します。
