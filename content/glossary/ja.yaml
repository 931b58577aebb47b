version: 1
terms:
  - id: address
    name: アドレス（Terraform）
    definition: インスタンスを記録するときの名前です。`terraform_data.disk["a"]`のように、タイプ、ブロック名、インデックスまたはキーからなります。
    taughtIn: terraform#addresses

  - id: adoption
    name: 引き取り（adoption）
    reading: ひきとり
    definition: コントローラーが、自分で作ったかどうかによらず、オブジェクトを管理下に入れることです。ラベルが一致し、コントローラーがなく、終了中でないことが条件です。
    taughtIn: membership#adoption

  - id: cascading-deletion
    name: カスケード削除
    definition: オブジェクトと一緒に、その依存オブジェクトも削除することです。オーナーの後に消す方式（background）と、先に消す方式（foreground）があります。動かしたまま残すこと（orphan）もできます。
    taughtIn: ownership#cascading

  - id: container
    name: コンテナ
    definition: 見える範囲をLinuxの名前空間で、使えるリソースをcgroupで制限されたプロセスです。カーネルはノードのものを使います。
    taughtIn: stack#layers

  - id: controller
    name: コントローラー
    definition: 宣言された内容と実際の状態を比較し、差があれば対処するループです。オブジェクトのオーナーのうち、管理を担うと示された1つもこう呼びます。
    taughtIn: stack#controllers

  - id: coredns
    name: CoreDNS
    definition: ほとんどのクラスターで使われているDNSサーバーです。Service `kube-dns`の背後で、Deploymentとして動きます。
    taughtIn: dns#records

  - id: corefile
    name: Corefile
    definition: CoreDNSの設定ファイルです。クラスターでは、`kube-system`のConfigMap `coredns`に入っています。
    taughtIn: coredns#chain

  - id: count
    name: count
    definition: Terraformの1つのブロックから、指定した数のインスタンスを作る引数です。インスタンスは位置で区別されます。
    taughtIn: terraform#addresses

  - id: deployment
    name: Deployment
    definition: Podテンプレートのバージョンごとに1つReplicaSetを作り、レプリカ数を古いものから新しいものへ移しながらアプリケーションを動かすオブジェクトです。
    taughtIn: membership#two-selectors

  - id: dns-policy
    name: dnsPolicy
    definition: どのDNS設定をPodに渡すかをkubeletに指示する、Podのフィールドです。未設定なら`ClusterFirst`です。
    taughtIn: dns#policies

  - id: dns-zone
    name: ゾーン（DNS）
    definition: ある名前と、その下にある名前をまとめたものです。ゾーン`.`はすべての名前を含みます。
    taughtIn: coredns#chain

  - id: endpoint
    name: エンドポイント
    definition: Serviceの背後にある個々のアドレスで、通常はPodのものです。一覧に載っていても、トラフィックを受けられるとは限りません。
    taughtIn: selectors#in-manifests

  - id: endpointslice
    name: EndpointSlice
    definition: Serviceのエンドポイントを、デフォルトで100個まで列挙するオブジェクトです。各エンドポイントには`ready`、`serving`、`terminating`というコンディションがあります。
    taughtIn: membership#two-selectors

  - id: fallthrough
    name: fallthrough
    definition: 担当ゾーン内の名前でも、自分が持っていなければクエリを次へ渡すようにする、プラグインのオプションです。
    taughtIn: coredns#chain

  - id: finalizer
    name: ファイナライザー
    definition: オブジェクトのメタデータに置かれる項目です。担当する側がこの項目を取り除くまで、オブジェクトは削除されても消えません。
    taughtIn: ownership#cascading

  - id: for-each
    name: for_each
    definition: Terraformの1つのブロックから、マップのキーごと、またはセットの文字列ごとにインスタンスを作る引数です。
    taughtIn: terraform#keys

  - id: garbage-collector
    name: ガベージコレクター
    definition: 参照先のオーナーがすべてなくなったオブジェクトを削除するコントローラーです。UIDで判断し、ラベルは見ません。
    taughtIn: ownership#cascading

  - id: grace-period
    name: 猶予期間
    reading: ゆうよきかん
    definition: 削除されたPodのコンテナが強制終了されるまでに、停止のために使える最長の時間です。`terminationGracePeriodSeconds`で指定しなければ30秒です。
    taughtIn: ownership#history-limit

  - id: headless-service
    name: Headless Service
    definition: '`clusterIP: None`を指定したServiceです。自分のアドレスを持たず、名前はReadyなエンドポイントに解決されます。'
    taughtIn: dns#records

  - id: hypervisor
    name: ハイパーバイザー
    definition: 1台の物理マシンで複数の仮想マシンを動かすソフトウェアです。VM exitのたびに、ゲストから制御を取り戻します。
    taughtIn: stack#layers

  - id: instance
    name: インスタンス
    definition: Terraformの`resource`ブロックが作るものの1つ1つです。
    taughtIn: terraform#addresses

  - id: kubelet
    name: kubelet
    definition: 各ノードで動くエージェントです。そのノードのPodのコンテナを起動し、`resolv.conf`を書き、状態を報告します。
    taughtIn: stack#layers

  - id: label
    name: ラベル
    definition: オブジェクトに付ける、`app=web`のようなキーと文字列値の組です。同じラベルを多くのオブジェクトに付けられ、いつでも変更できます。
    taughtIn: selectors#queries

  - id: libc
    name: Cライブラリ
    definition: ほとんどのプログラムが、名前解決を含むシステムの機能を使うときに経由するライブラリです。DebianとUbuntuはglibcを、Alpineはmuslを使います。
    taughtIn: dns#search

  - id: moved
    name: movedブロック
    definition: あるアドレスのインスタンスを今後は別のアドレスで扱うことを、Terraformの構成に書き記すものです。
    taughtIn: terraform#keys

  - id: namespace
    name: Namespace
    definition: クラスターの区画で、名前はこの中で一意になります。ワークロードやServiceのセレクターは、自分のNamespaceだけを対象にします。
    taughtIn: selectors#queries

  - id: ndots
    name: ndots
    definition: 名前にこの数以上のドットがあれば、まずそのままの名前を試します。未設定なら1で、通常のPodでは5です。
    taughtIn: dns#search

  - id: node
    name: ノード
    definition: クラスターがPodを動かすマシンです。通常は仮想マシンです。
    taughtIn: stack#layers

  - id: nxdomain
    name: NXDOMAIN
    definition: 名前が存在しないことを示す応答です。名前は存在するものの、問い合わせたタイプのレコードがない場合は、NODATAと呼ばれる空の応答が返ります。
    taughtIn: dns#search

  - id: owner-references
    name: ownerReferences（オーナー参照）
    definition: オブジェクトが自分のオーナーを、種類、名前、UIDで示すフィールドです。コントローラーの印が付くオーナーは最大1つです。
    taughtIn: membership#adoption

  - id: owner-walk
    name: オーナー探索
    definition: Deploymentが管理するReplicaSetに絞り、さらにそれらが管理するPodに絞ることで、DeploymentのPodを見つける方法です。このコース独自の呼び名です。
    taughtIn: ownership#owner-walk

  - id: plan
    name: プラン
    definition: ステートにあるものを構成と一致させるために、Terraformが何を作成、変更、破棄するかを示したものです。
    taughtIn: stack#plans

  - id: plugin
    name: プラグイン
    definition: CoreDNSの個々の機能で、Corefileの1行で有効になります。実行順はコンパイル時に決まっています。
    taughtIn: coredns#chain

  - id: pod
    name: Pod
    definition: 同じノードで一緒に動き、IPアドレスを共有する1つ以上のコンテナです。Kubernetesがスケジュールする最小の単位です。
    taughtIn: stack#layers

  - id: pod-template-hash
    name: pod-template-hash
    definition: DeploymentのPodテンプレートから計算されるラベルです。Deploymentは、自分が作る各ReplicaSetと、そのセレクター、そのPodテンプレートにこれを付けます。
    taughtIn: membership#two-selectors

  - id: release
    name: 解放（Podのrelease）
    reading: かいほう
    definition: ラベルが一致しなくなったPodを、コントローラーが手放すことです。オーナー参照は取り除かれ、Podは動き続けます。
    taughtIn: membership#scale-down

  - id: replicaset
    name: ReplicaSet
    definition: セレクター、レプリカ数、Podテンプレートの組です。そのコントローラーは、管理するPodの数がレプリカ数と等しくなるまで、Podを作成または削除します。
    taughtIn: membership#adoption

  - id: requirement
    name: 要件
    reading: ようけん
    definition: セレクターを構成する個々の判定です。`app=web`や`!canary`のように、1つのラベルキーを調べます。
    taughtIn: selectors#queries

  - id: revision-history-limit
    name: revisionHistoryLimit
    definition: ロールバックに備えてDeploymentが残しておく、古いReplicaSetの数です。未設定なら10です。
    taughtIn: ownership#history-limit

  - id: rollout
    name: ロールアウト
    definition: DeploymentがあるPodテンプレートから次のものへ移行することです。Podを少しずつ入れ替える方式（`RollingUpdate`）と、一度に入れ替える方式（`Recreate`）があります。
    taughtIn: ownership#history-limit

  - id: search-list
    name: 検索リスト
    reading: けんさくりすと
    definition: 短縮名かもしれない名前に、スタブリゾルバーが1つずつ付け足していくドメインの並びです。
    taughtIn: dns#search

  - id: selector
    name: セレクター
    definition: ラベルに対するクエリです。問い合わせた時点ですべての要件を満たすオブジェクトを、残らず選択します。
    taughtIn: selectors#queries

  - id: server-block
    name: サーバーブロック
    definition: Corefileの中で、ゾーンとポート、そのクエリに使うプラグインを指定する部分です。クエリは、最も長く一致するゾーンが受け持ちます。
    taughtIn: coredns#chain

  - id: service
    name: Service
    definition: セレクターが選ぶ、入れ替わり続けるPodの集合に、固定の名前と、通常は固定のIPアドレスを与えるものです。
    taughtIn: membership#two-selectors

  - id: state
    name: ステート
    definition: Terraformが管理しているものの記録です。それぞれがアドレスに対応付けられています。
    taughtIn: stack#plans

  - id: statefulset
    name: StatefulSet
    definition: Podに番号付きの固定の名前を付けるコントローラーです。ラベルと名前の両方が合うPodだけを数えます。
    taughtIn: terraform#query-or-key

  - id: stub-resolver
    name: スタブリゾルバー
    definition: Cライブラリのうち、`/etc/resolv.conf`に従って名前からクエリを作り、DNSサーバーへ送る部分です。
    taughtIn: dns#search

  - id: terminating
    name: 終了中（Terminating）
    reading: しゅうりょうちゅう
    definition: 削除されたものの、まだ消えていないオブジェクトの状態です。終了中のPodにはラベルが残っており、コンテナもまだ動いていることがあります。
    taughtIn: ownership#history-limit

  - id: ttl
    name: TTL
    definition: Time to liveの略で、DNSの応答を保存して再利用してよい秒数です。
    taughtIn: coredns#plugins

  - id: uid
    name: UID
    definition: APIサーバーが作成時に各オブジェクトへ割り当てる識別子です。名前と違い、再利用されることはありません。
    taughtIn: selectors#queries

  - id: zone
    name: ゾーン（クラウド）
    definition: リージョン内の、1つ以上のデータセンターのまとまりです。障害が起きても、同じリージョンの他のゾーンを巻き込まないように作られています。
    taughtIn: stack#layers
