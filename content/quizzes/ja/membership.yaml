version: 1
questions:
  - id: membership-predict-stray
    prompt: ReplicaSetによって、ラベル`app=web`のPodが2個動いています。ここに、同じラベルを付けた`stray`という3個目のPodを手動で作成しました。10秒後に動いているのは、どのPodでしょうか。
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: 3個すべて。ReplicaSetは自分で作成したPodしか管理しない。
        why: ReplicaSetには、作成したPodの一覧は保存されていません。対象のPodはラベルで探します。
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: 元の2個。`stray`は作成された後で削除される。
        correct: true
        why: '`stray`が引き取られてPodが1個多くなり、Readyの状態から最も遠い`stray`が削除されます。'
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: '`stray`と、元の2個のうちの1個。'
        why: 後のラボで見るように、野良Podのほうが残ることもあります。ただし、野良Podがまだ起動しておらず、ほかのPodがReadyの場合には起こりません。
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: 元の2個。`stray`は拒否され、そもそも作成されない。
        why: APIサーバーは、新しいPodを既存のセレクターと照合しません。Podはいったん作成され、その後で削除されます。

  - id: membership-check-conditions
    prompt: セレクターが`app=web`のReplicaSetがあります。次のPodはいずれも同じNamespaceにあり、このラベルが付いています。ReplicaSetに引き取られるのはどれですか。
    options:
      - id: owned
        text: すでに別のReplicaSetに管理されているPod。
        why: 引き取りの対象になるのは、コントローラーのないPodだけです。ほかのコントローラーからPodを奪うことはありません。
      - id: other-image
        text: オーナーがなく、イメージが異なるPod。
        correct: true
        why: 引き取るかどうかは、ラベル、コントローラーの有無、削除中かどうかで決まります。Podで何が動いているかは関係ありません。
      - id: terminating
        text: オーナーがなく、すでに終了中のPod。
        why: 終了中のPodは、引き取られることも数えられることもありません。

  - id: membership-check-relabel
    prompt: セレクターが`app=web`、レプリカ数が1のReplicaSetで、Podが1個動いています。このPodのラベルを`app=debug`に変更すると、どのPodが残りますか。
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: 元のPodだけ。ラベルは元の値に戻される。
        why: ReplicaSetがPodのラベルを書き換えることはありません。行うのは、Podの引き取り、解放、作成、削除だけです。
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: 新しいPodだけ。ラベルを変更したPodは削除される。
        why: 削除の対象になるのは、ReplicaSetが数えているPodだけです。ラベルを変更したPodは、もう数に含まれていません。
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: 新しいPodと、オーナーがなくなった元のPod。
        correct: true
        why: 元のPodは解放され、そのまま動き続けます。ReplicaSetではPodが1個足りなくなるため、新しいPodが作成されます。
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: DeploymentとそのServiceがある環境で、ラベル`app=web`の野良PodがReadyになっています。この野良Podの存在は、どこを見るとわかりますか。
    options:
      - id: slices
        text: ServiceのEndpointSlice。
        correct: true
        why: EndpointSliceにはServiceのセレクターに一致するPodが登録され、野良Podもこれに該当します。
      - id: ready
        text: DeploymentのREADY列（3/2になる）。
        why: この列で数えるのは、Deployment配下のReplicaSetのPodだけです。そのセレクターに一致するには、ハッシュのラベルが必要です。
      - id: event
        text: セレクターの重複を警告するイベント。
        why: そのようなイベントはありません。Kubernetesから見れば、何の問題もない状態です。

  - id: membership-check-share
    prompt: 正常なPodが9個あるServiceに、サーバーの動いていない野良Podが、Readyなエンドポイントとして加わりました。クライアント側ではどうなりますか。
    options:
      - id: retried
        text: Serviceが別のPodで再試行するので、エラーにはならない。
        why: Serviceは再試行しません。拒否は、そのままクライアントに返ります。
      - id: tenth
        text: 野良Podがある限り、10回に1回ほど接続を拒否される。
        correct: true
        why: 野良PodもReadyな10個のエンドポイントの1つなので、ほかと同じ割合で接続が届きます。
      - id: removed
        text: 何度かエラーになった後、Serviceが野良Podを使わなくなる。
        why: リクエストの失敗を監視する仕組みはありません。セレクターに一致し、Readyである限り、野良Podは使われ続けます。

  - id: membership-work-debug-pod
    prompt: この報告のうち、注意すべきなのはどの点でしょうか。
    options:
      - id: count-wrong
        text: 個数。3個目のPodがあるのに、Deploymentが2/2になるはずがない。
        why: 表示は実際に2/2になります。デバッグ用のPodにはハッシュのラベルがないため、ReplicaSetでは数えられません。
      - id: deleted-later
        text: Podの寿命。次のロールアウトで、Deploymentに削除されてしまう。
        why: ロールアウトはReplicaSetのスケールによって行われますが、このPodはどのReplicaSetにも属していません。何度ロールアウトしても残り続けます。
      - id: conclusion
        text: 結論。2/2は事実だが、Serviceには別のセレクターがある。
        correct: true
        why: Serviceのセレクターが`app=web`であれば、デバッグ用のPodもすでにエンドポイントになっています。

  - id: membership-pods-first
    prompt: 手動で作成した2個のPodが、古いイメージで動いています。ここに、レプリカ数3のReplicaSetを作成します。セレクターは2個のPodに一致し、テンプレートには新しいイメージが指定されています。ReplicaSetはどう動きますか。
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: Podを3個作成し、合計で5個になる。
        why: ReplicaSetは、一致するPodを引き取ってから個数を確認します。Podのほうが先に存在していても同じです。
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: 2個とも引き取り、1個だけ作成する。
        correct: true
        why: 引き取られた2個は、古いイメージのまま動き続けます。テンプレートが使われるのは、新しいPodを作成するときだけです。
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: 2個とも引き取り、テンプレートに合わせて置き換える。
        why: ReplicaSetがPodをテンプレートと比較することはありません。新しいテンプレートへの入れ替えは、Deploymentの役割です。
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: セレクターが同じで、レプリカ数がどちらも2のReplicaSetが2つあります。最終的に動いているPodの数とその理由として、正しいものはどれですか。
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: 2個。両方のReplicaSetが同じPodを数えるから。
        why: ReplicaSetが数えるのは管理下のPodだけで、1個のPodを管理できるコントローラーは1つだけです。
        prints: '^2$'
      - id: fight
        text: 安定しない。互いに相手のPodを余分とみなして削除するから。
        why: 相手のPodには相手を指すオーナー参照が付いているため、互いに無視します。
      - id: four
        text: 4個。それぞれが管理下のPodだけを数えるから。
        correct: true
        why: 候補となるPodはラベルで決まり、どちらのReplicaSetに属するかはオーナー参照で決まります。
        prints: '^4$'

  - id: membership-terminating
    prompt: オーナーのないPodが終了中で、猶予期間はあと2分残っています。ここで、このPodに一致するセレクターを持つレプリカ数1のReplicaSetを作成しました。ReplicaSetはどう動きますか。
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: 終了中のそのPodを無視し、すぐに新しいPodを作成する。
        correct: true
        why: 終了中のPodは、引き取られることも数えられることもありません。そのため、しばらくの間はセレクターに一致するPodが2個になります。
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: そのPodを引き取り、消えてから新しいPodを作成する。
        why: ReplicaSetは終了中のPodを引き取らず、停止を待つこともありません。
        prints: 'leaving +late'
      - id: rescues
        text: そのPodを引き取り、削除を取り消す。
        why: いったん始まった削除は、利用者にもコントローラーにも取り消せません。
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: セレクターが`app=web`のServiceの背後に、レプリカ数2のDeploymentがあります。Podを1個切り離そうとして、そのPodの`pod-template-hash`ラベルを削除しました。Serviceのエンドポイントは何個になりますか。
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: 1個。そのPodがServiceから外れる。
        why: Serviceのセレクターにハッシュは含まれていないので、Podは一致したままです。さらに、ReplicaSetによって代わりのPodも作成されます。
        prints: '^1$'
      - id: two
        text: 2個。そのPodが外れ、代わりのPodが加わる。
        why: 代わりのPodは加わりますが、元のPodにも`app=web`が付いたままなので、Serviceに残ります。
        prints: '^2$'
      - id: three
        text: 3個。そのPodは残り、代わりのPodも加わる。
        correct: true
        why: PodはReplicaSetから外れただけで、Serviceからは外れていません。両方から外すには、`app`ラベルを変更します。
        prints: '^3$'

  - id: membership-unready
    prompt: 実行中のPodがServiceのセレクターに一致していますが、Readiness Probeには失敗しています。このPodは、EndpointSliceでどう扱われますか。
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: Probeに成功するまで、登録されない。
        why: セレクターに一致し、IPアドレスがあるPodは、Readyかどうかに関係なく登録されます。アドレスを数えるだけでは判断を誤るのは、このためです。
        prints: '^$'
      - id: listed
        text: 登録され、`ready`も`serving`もfalseになる。
        correct: true
        why: 登録されるかどうかはラベルで決まり、トラフィックを送るべきかどうかはコンディションで示されます。
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: 登録され、`ready`はfalse、`serving`はtrueになる。
        why: この組み合わせになるのは、終了中のPodがまだProbeに成功している場合です。`serving`はPodがReadyかどうかを表すので、今回はfalseです。
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: セレクターが`app=twin`の手書きのReplicaSetが2つあり、Podも動いています。ところが、`kubectl get replicasets -l app=twin`を実行しても何も見つかりません。なぜですか。
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: '`-l`の対象となる、ReplicaSet自体のラベルがないから。'
        correct: true
        why: ReplicaSet自体のラベル、セレクター、テンプレートのラベルは、それぞれ別のフィールドです。セレクターは`-o wide`で確認できます。
        prints: '^No resources found'
      - id: pods-only
        text: '`-l`はPod専用で、ReplicaSetの絞り込みには使えないから。'
        why: ラベルはどのオブジェクトにも付けられ、`-l`もすべてのオブジェクトに使えます。
      - id: hash
        text: クエリに`pod-template-hash`ラベルも含める必要があるから。
        why: 要件を追加しても、結果は絞り込まれるだけです。そもそも、このラベルを付けるのはDeploymentだけです。
