version: 1
questions:
  - id: membership-predict-stray
    prompt: ReplicaSetが、ラベル`app=web`を持つPodを2個保っています。同じラベルで、`stray`という3個目のPodを手で作りました。10秒後に動いているのはどれでしょうか。
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: 3個すべて。ReplicaSetは自分が作ったPodしか気にしない。
        why: ReplicaSetには、どのPodを作ったかの記録がありません。ラベルで判断します。
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: 元の2個。`stray`は削除される。
        correct: true
        why: 引き取られて3個になり、その中で起動が最も進んでいなかったからです。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: '`stray`と、元の2個のうち1個。'
        why: 後のラボで見るように、そうなることもあります。ただし、まだ起動していない野良Podでは起こりません。
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: 元の2個。`stray`は拒否され、作成されない。
        why: APIサーバーは、新しいPodを誰のセレクターとも照合しません。Podは作成され、その後で削除されました。

  - id: membership-check-conditions
    prompt: ReplicaSetが`app=web`を選択しています。次のPodはどれも同じNamespaceにあり、そのラベルを持っています。引き取られるのはどれですか。
    options:
      - id: owned
        text: 別のReplicaSetが管理しているPod。
        why: コントローラーがないことが引き取りの条件です。他からPodを奪うことはありません。
      - id: other-image
        text: オーナーがなく、イメージが別物のPod。
        correct: true
        why: 引き取りで見るのは、ラベル、コントローラーへの参照、削除中かどうかです。Podが何を動かしているかは見ません。
      - id: terminating
        text: オーナーがなく、すでに終了中のPod。
        why: 消えかけているPodは、引き取られることも数えられることもありません。

  - id: membership-check-relabel
    prompt: ReplicaSetの目標は`app=web`のPod 1個で、現在1個あります。そのPodのラベルを`app=debug`に変えました。その後、何が存在しますか。
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: ラベルを元に戻された、同じPod。
        why: ReplicaSetはラベルを編集しません。行うのは引き取り、解放、作成、削除だけです。
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: 新しいPodだけ。ラベルを変えたPodは削除される。
        why: ReplicaSetが削除するのは数えているPodだけで、このPodはもう数えていません。
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: 新しいPodと、オーナーがなくなった元のPod。
        correct: true
        why: 元のPodは解放され、動き続けます。ReplicaSetは1個足りなくなるので、別のPodを作ります。
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: '`app=web`を持つReadyな野良Podが、DeploymentとそのServiceの隣で動いています。その存在はどこに現れますか。'
    options:
      - id: slices
        text: ServiceのEndpointSliceの一覧。
        correct: true
        why: そこにはServiceのセレクターの結果が入り、野良Podはその要件を満たしています。
      - id: ready
        text: DeploymentのREADY列（3/2になる）。
        why: この列はDeploymentのReplicaSetの合計で、それらのセレクターはハッシュを求めます。
      - id: event
        text: セレクターの重複を警告するイベント。
        why: そのようなイベントはありません。Kubernetesから見れば、何も問題はないのです。

  - id: membership-work-debug-pod
    prompt: この報告で気にすべきなのは、どの部分でしょうか。
    options:
      - id: count-wrong
        text: 個数。3個目のPodがあるなら、Deploymentが2/2のはずがない。
        why: 実際に2/2です。このPodにはハッシュがないので、ReplicaSetは数えません。
      - id: deleted-later
        text: Pod。次のロールアウトで、Deploymentに削除されてしまう。
        why: ロールアウトはReplicaSetをスケールしますが、どのReplicaSetもこのPodを所有していません。何度リリースしても残ります。
      - id: conclusion
        text: 結論。2/2は事実だが、Serviceには別のセレクターがある。
        correct: true
        why: Serviceが`app=web`を選択していれば、デバッグ用のPodはすでにエンドポイントの1つです。

  - id: membership-pods-first
    prompt: 古いイメージの手作りのPodが2個動いています。そこへ、セレクターがそれらに一致し、テンプレートが新しいイメージの、レプリカ数3のReplicaSetを作成します。ReplicaSetはどうしますか。
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: Podを3個作り、合計5個になる。
        why: 数える前に引き取ります。Podが先にあったかどうかは関係ありません。
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: 2個とも引き取り、1個作る。
        correct: true
        why: 2個は古いイメージのままです。テンプレートは、Podを作るときにしか使われません。
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: 2個とも引き取り、テンプレートに合わせて置き換える。
        why: ReplicaSetはPodをテンプレートと比較しません。Podの入れ替えはDeploymentの仕事です。
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: 2つのReplicaSetが同じセレクターを持ち、どちらも目標は2個です。落ち着いたとき、Podは何個動いていますか。その理由は何ですか。
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: 2個。両方のReplicaSetが同じPodを数えるから。
        why: ReplicaSetが数えるのは自分が管理するPodだけで、Podのコントローラーは最大1つです。
        prints: '^2$'
      - id: fight
        text: 落ち着かない。互いのPodを余分とみなして削除するから。
        why: どちらも相手のオーナー参照を見て、そのPodを無視します。
      - id: four
        text: 4個。それぞれ自分が管理するPodだけを数えるから。
        correct: true
        why: ラベルで候補が見つかり、どちらのReplicaSetのものかはオーナー参照で決まります。
        prints: '^4$'

  - id: membership-terminating
    prompt: オーナーのないPodが終了中で、猶予期間はあと2分あります。そのPodを選択する、レプリカ数1のReplicaSetを作成しました。どうなりますか。
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: ReplicaSetはそれを無視し、すぐにPodを作る。
        correct: true
        why: 終了中のPodは引き取られず、数えられもしないので、しばらくは2個のPodが一致します。
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: ReplicaSetはそれを引き取り、消えてからPodを作る。
        why: 終了中でないことが引き取りの条件です。ReplicaSetは、そのようなPodを待ちません。
        prints: 'leaving +late'
      - id: rescues
        text: ReplicaSetはそれを引き取り、削除を取り消す。
        why: 削除は、コントローラーにも人にも取り消せません。
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: '`app=web`を選択するServiceの背後に、レプリカ数2のDeploymentがあります。Podを1個切り離そうとして、その`pod-template-hash`ラベルを外しました。その後、Serviceのエンドポイントは何個ですか。'
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: 1個。そのPodが一覧から外れる。
        why: Serviceはもともとハッシュを求めていないので、Podは要件を満たしたままです。しかもReplicaSetは、失ったPodを補充します。
        prints: '^1$'
      - id: two
        text: 2個。そのPodと代わりのPodが入れ替わる。
        why: 代わりのPodは加わりますが、元のPodも`app=web`を持っているので残ります。
        prints: '^2$'
      - id: three
        text: 3個。そのPodは残り、代わりも加わる。
        correct: true
        why: PodはReplicaSetから外れただけです。両方から外すには、`app`を変更します。
        prints: '^3$'

  - id: membership-unready
    prompt: 実行中のPodがServiceに一致していますが、Readiness Probeに失敗しています。EndpointSliceにはどう現れますか。
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: Readyになるまで、一覧には載らない。
        why: 一致していてアドレスがあるPodは、Readyかどうかによらず載ります。アドレスを数えると判断を誤るのは、このためです。
        prints: '^$'
      - id: listed
        text: 一覧に載り、`ready`も`serving`もfalse。
        correct: true
        why: 載るかどうかはラベルで決まります。トラフィックを送るべきかどうかは、コンディションが示します。
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: 一覧に載り、`ready`はfalse、`serving`はtrue。
        why: それは、終了中でもProbeにはまだ成功しているPodの場合です。`serving`は、PodがReadyかどうかに従います。
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: 手書きの2つのReplicaSetが`app=twin`を選択し、Podも動いています。ところが、`kubectl get replicasets -l app=twin`では何も見つかりません。なぜですか。
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: '`-l`はReplicaSet自身のラベルを調べるが、それがないから。'
        correct: true
        why: オブジェクトのラベル、セレクター、テンプレートのラベルは、3つの別々のフィールドです。セレクターを見るには`-o wide`を使います。
        prints: '^No resources found'
      - id: pods-only
        text: '`-l`はPod専用で、ReplicaSetの絞り込みには使えないから。'
        why: どのオブジェクトにもラベルを付けられ、`-l`はそのすべてに使えます。
      - id: hash
        text: クエリに`pod-template-hash`も必要だから。
        why: 要件を省いても、クエリの範囲は広がるだけです。それに、このラベルを付けるのはDeploymentだけです。
