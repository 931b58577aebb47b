version: 1
questions:
  - id: ownership-predict-after-rollout
    prompt: レプリカ数2のDeploymentに新しいイメージを設定します。古いReplicaSetは残さない設定で、Podの停止には1分かかります。`kubectl rollout status`が成功を報告した直後、何が存在するでしょうか。
    check: { lab: vanishing-owner, step: pods }
    options:
      - id: only-new
        text: 新しいPod 2個だけで、他には何もない。
        why: 成功とはReplicaSetの個数が合ったという意味で、その個数に終了中のPodは入りません。
        prints: '^(?![\s\S]*Terminating)'
      - id: old-with-owner
        text: 新しいPod 2個と、ReplicaSetが終了を待っている古いPod 2個。
        why: 古いPodは残っていますが、ReplicaSetは待ちませんでした。1つ前のステップの一覧で、すでに消えています。
      - id: old-alone
        text: 新しいPod 2個と、ReplicaSetが消えた古いPod 2個。
        correct: true
        why: ReplicaSetは個数が0になった時点で、Podがまだ動いているうちに削除されました。
        prints: '^(?=([\s\S]*Running){2})([\s\S]*Terminating){2}'

  - id: ownership-check-why-uid
    prompt: オーナー参照には名前も入っているのに、探索でUIDを比較するのはなぜですか。
    options:
      - id: unique-names
        text: 同じNamespaceに、同名のReplicaSetが同時に存在できるから。
        why: 存在できません。どの時点でも、名前は一意です。
      - id: reused
        text: オーナーが削除され、同名の別物が作られることがあるから。
        correct: true
        why: 新しいオブジェクトには新しいUIDが付き、古いオブジェクトの所有物は所有していません。
      - id: renamed
        text: オーナーの名前は、後から編集できるから。
        why: 名前は変わりません。名前を変えたければ、新しいオブジェクトを作ります。

  - id: ownership-check-default-limit
    prompt: '`revisionHistoryLimit`を設定していないDeploymentがあります。最初のローリングアップデートが成功した直後で、古いPodはまだ終了中です。オーナー探索でそれらは見つかりますか。'
    check: { lab: kept-owner, step: replicasets }
    options:
      - id: finds
        text: 見つかる。古いReplicaSetが0個のまま残る。
        correct: true
        why: 未設定は10を意味するので、参照はつながっています。
        prints: 'web-\w+ +0 +0 +0'
      - id: deleted
        text: 見つからない。上限が未設定だと履歴は残らない。
        why: 未設定は0とは違います。APIサーバーが10を補います。
        prints: '^NAME[^\n]*\n[^\n]*$'
      - id: released
        text: 見つからない。0個のReplicaSetはPodを解放する。
        why: 数えなくなるだけで、オーナー参照は最後まで残ります。

  - id: ownership-check-patch
    prompt: あるリリースツールは、探索の結果に、ラベルが一致する終了中のPodをすべて加えます。対象のDeploymentの古いPodはもう消えました。それでも待ち続けてしまうのは、どんなときですか。
    options:
      - id: twin-running
        text: 双子のDeploymentに、実行中のPodがある間。
        why: 双子のPodでも終了中でなければ、この方法のどちらの部分にも引っかかりません。
      - id: history
        text: 自分の古いReplicaSetが、履歴として残っている間。
        why: PodのないReplicaSetがあっても、結果のPodは増えません。
      - id: twin-terminating
        text: 双子のDeploymentに、終了中のPodがある間。
        correct: true
        why: この応急策は再びラベルに頼るので、双子のPodを自分のものと取り違えます。

  - id: ownership-check-foreground
    prompt: 最近ロールアウトは行っていません。DeploymentのPodが消えるまで、スクリプトを先へ進めたくありません。どの削除方法を使いますか。
    options:
      - id: background
        text: '`kubectl delete deployment web`'
        why: 待つ対象はDeploymentで、これはすぐに消えます。Podが回収されるのはその後です。
      - id: foreground
        text: '`kubectl delete deployment web --cascade=foreground`'
        correct: true
        why: kubectlはDeploymentが消えるのを待ち、ファイナライザーは依存オブジェクトが消えるまでDeploymentを引き止めます。
      - id: orphan
        text: '`kubectl delete deployment web --cascade=orphan`'
        why: ReplicaSetとそのPodが、ずっと動いたまま残ります。

  - id: ownership-work-migration
    prompt: この推論のどこが問題でしょうか。
    options:
      - id: pods-outlive
        text: 2つの確認は正しいが、どちらも古いPodが止まった証拠にならない。
        correct: true
        why: 古いPodは、猶予期間の間ずっと、終了中のまま処理を続けていたかもしれません。
      - id: status-lies
        text: '`kubectl rollout status`は、新しいPodが利用可能になる前に成功しうる。'
        why: それは待ちます。待たないのは、古いPodが消えることです。
      - id: rs-cannot-go
        text: ガベージコレクターは先にPodを消すので、古いReplicaSetが消えていたはずがない。
        why: それはフォアグラウンドでの削除です。履歴の整理はバックグラウンドで行われ、オーナーが先に消えます。

  - id: ownership-same-hash
    prompt: Deployment `blue`と`green`のPodテンプレートは、まったく同じです。`pod-template-hash`で両者のPodを見分けられますか。
    check: { lab: ownership-quiz, step: same-hash }
    options:
      - id: name
        text: できる。ハッシュにはDeploymentの名前が含まれる。
        why: Deploymentの名前はReplicaSetの名前には入りますが、ハッシュには入りません。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: random
        text: できる。ハッシュはReplicaSetごとにランダムに決まる。
        why: ハッシュは計算で決まります。ランダムなのは、Pod名の末尾です。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: same
        text: できない。ハッシュはテンプレートで決まり、同じになる。
        correct: true
        why: ハッシュが区別するのは、1つのDeploymentのバージョンです。Deploymentどうしは区別しません。
        prints: '^blue\S+ +(\w+)\ngreen\S+ +\1$'

  - id: ownership-limit-one
    prompt: '`revisionHistoryLimit: 1`で、イメージを1.36から1.37へ、続けてすぐ1.38へロールアウトします。1.36のPodはまだ終了中です。どのReplicaSetが存在しますか。'
    check: { lab: ownership-quiz, step: limit-one }
    options:
      - id: all
        text: 最も古いものにもPodがあるので、3つすべて。
        why: 終了中のPodがあっても、後片付けは止まりません。ここでも死角が生じます。
        prints: '1\.36'
      - id: two
        text: 1.37と1.38のもの。
        correct: true
        why: 現在のものに加えて、古いReplicaSetが1つ残ります。この時点で、探索は1.36のPodを見失っています。
        prints: '^busybox:1\.37\nbusybox:1\.38$'
      - id: one
        text: 1.38のものだけ。
        why: 上限が数えるのは古いReplicaSetです。現在のものは別枠です。
        prints: '^busybox:1\.38$'

  - id: ownership-recreate
    prompt: '戦略が`Recreate`で、`revisionHistoryLimit: 0`のDeploymentがあります。イメージを変更し、古いPodは終了中です。どのReplicaSetが存在しますか。'
    check: { lab: ownership-quiz, step: recreate }
    options:
      - id: old
        text: 0個になった古いものだけ。
        correct: true
        why: '`Recreate`は何よりも先に古いPodが消えるのを待つので、探索に死角はできません。'
        prints: '^0 +busybox:1\.36$'
      - id: new
        text: 新しく作られたものだけ。
        why: それはローリングアップデートの場合です。履歴が整理されるのはロールアウトの完了時で、今回はまだ待っている最中です。
        prints: '^\d +busybox:1\.37$'
      - id: both
        text: 両方。新しいPodも起動し始めている。
        why: '`Recreate`は、ロールアウト中に2つのバージョンを同時に動かさないための戦略です。'
        prints: '\n'

  - id: ownership-name-fails
    prompt: Deployment `web`は以前、`legacy`という手作りのReplicaSetを引き取りました。そのReplicaSetは削除され、Podは終了中です。オーナーの名前を読む方法がこれらを見落とすのはなぜですか。
    options:
      - id: cleared
        text: ReplicaSetの削除で、Podのオーナー参照が消されたから。
        why: そうなるのは、孤立させる削除の場合だけです。参照は今も`legacy`を指しています。
      - id: new-hash
        text: 引き取りの際に付いたハッシュが、もう一致しないから。
        why: 公式ドキュメントには、引き取ったReplicaSetにもハッシュが付くとあります。しかしKubernetes 1.34で試したところ、ReplicaSetにもそのPodにも付きませんでした。
      - id: own-name
        text: オーナーの名前が、Deployment名とハッシュの形でないから。
        correct: true
        why: この方法が頼る名前を持つのは、Deployment自身が作ったReplicaSetだけです。

  - id: ownership-readopt
    prompt: Deployment `web`を`--cascade=orphan`で削除します。続いて、同じセレクターとテンプレートでDeployment `again`を作成します。どうなりますか。
    check: { lab: ownership-quiz, step: readopt }
    options:
      - id: new-set
        text: '`again`は自分のReplicaSetを作り、古いものも並んで動く。'
        why: ReplicaSetがPodを見つけるのと同じく、DeploymentもラベルでReplicaSetを見つけます。`web-…`という名前は妨げになりません。
        prints: 'again-'
      - id: adopts
        text: '`again`は古いReplicaSetを引き取り、Podは入れ替わらない。'
        correct: true
        why: ラベルが一致し、コントローラーもありません。テンプレートも目的のものなので、ロールアウトするものはありません。
        prints: '^web-\w+ +again$'
      - id: collected
        text: 古いReplicaSetは、オーナーがないので回収される。
        why: ガベージコレクターが削除するのは、参照先のオーナーが消えたオブジェクトです。オーナーを指していないオブジェクトには手を出しません。
        prints: '^(?!web-)'

  - id: ownership-note-fails
    prompt: ツールがPodのUIDを控え、バージョン2をリリースし、控えたPodが消えるのを待っています。その間に、同僚がバージョン3をリリースしました。履歴の上限は0です。探索でも控えでも見落としうるのは、どのPodですか。
    options:
      - id: v1
        text: バージョン1のPod。
        why: これは控えたPodです。ReplicaSetがどうなっても見つかります。
      - id: v2
        text: バージョン2のPod。
        correct: true
        why: 控えた後に作られ、しかも終了中のうちにReplicaSetが削除されます。
      - id: v3
        text: バージョン3のPod。
        why: そのReplicaSetは現在のものなので、探索でたどり着けます。
