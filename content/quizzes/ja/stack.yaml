version: 1
questions:
  - id: stack-predict-delete
    prompt: Podを2個要求するDeploymentを適用しました。そのうち1個を削除し、他には何もしません。1分後にはどうなっているでしょうか。
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: '`kubectl apply`を再実行するまで、Podは1個。'
        why: '`kubectl apply`は要求を保存しただけです。その後もコントローラーが、実際の状態との比較を続けます。'
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: Podは2個で、名前はどちらも以前と同じ。
        why: 削除されたPodは二度と戻りません。代わりに入るのは、新しい名前の新しいPodです。
      - id: new
        text: Podは2個で、片方は新しい名前。
        correct: true
        why: コントローラーが1個足りないことに気づき、別のPodを作りました。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: 1台のノードで2個のPodが動いていて、そのノードのカーネルがクラッシュしました。何が止まりますか。
    options:
      - id: one
        text: 原因となったPodだけ。コンテナは隔離されている。
        why: コンテナが隔離するのは、プロセスから見えるものと使えるものです。専用のカーネルは与えません。
      - id: both
        text: 両方のPod。他のVM上のものは止まらない。
        correct: true
        why: コンテナはノードのカーネルを共有し、VMはそれぞれ専用のカーネルを持ちます。
      - id: machine
        text: 同じ物理マシン上のすべてのVM。
        why: ハイパーバイザーが、ゲストのカーネルどうしを隔離しています。

  - id: stack-check-get-rid
    prompt: このDeploymentのPodを2個から1個に減らし、そのまま保ちたいとします。どうしますか。
    options:
      - id: declare
        text: Deploymentの要求を1個に変える。
        correct: true
        why: コントローラーは記述に合わせようと動くので、変えるべきなのは記述です。
      - id: force
        text: '`--force`を付けてPodを削除する。'
        why: Podが早く消えるだけです。記述は2個のままなので、代わりが作られます。
      - id: replicaset
        text: Podが補充されないよう、ReplicaSetを削除する。
        why: Deploymentにもコントローラーがあり、新しいReplicaSetを作ります。

  - id: stack-check-plan
    prompt: '`terraform plan`が、インスタンスを1つ追加すると報告しました。そのまま昼食に出かけます。その間に何が起こりますか。'
    options:
      - id: queued
        text: プランがキューに入り、インスタンスが作られる。
        why: キューはありません。プランは報告にすぎず、プログラムは終了しています。
      - id: retry
        text: Terraformが確認を続け、プランが変われば知らせる。
        why: コマンドとコマンドの間、Terraformは何も動いていません。
      - id: nothing
        text: インスタンスは作られず、何も起こらない。
        correct: true
        why: 変更を行うのは`terraform apply`だけです。保存したプランを渡さない限り、そのときに比較し直します。

  - id: stack-work-firewall
    prompt: この報告のどこが問題でしょうか。
    options:
      - id: reverted
        text: 1時間のうちに、Terraformが変更を戻したはず。
        why: 誰かが実行しない限り、Terraformは何も戻せません。観察した内容は正しいのです。
      - id: not-run
        text: ルールが残っているのは、誰もTerraformを実行していないから。
        correct: true
        why: ファイルには古いルールが書かれたままなので、次の適用で元に戻ります。
      - id: nothing
        text: 問題はない。Terraformは実際のルールを読んでファイルを更新する。
        why: 実際のルールをステートに読み込むのは、元に戻すプランを立てるためです。プランでも適用でも、ファイルのルールは書き換わりません。

  - id: stack-bare-pod
    prompt: '`kubectl run`でPodを1個起動し、後でそれを削除しました。その後どうなりますか。'
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: kubeletがもう一度起動する。
        why: kubeletが再起動するのは、存在するPodのコンテナです。削除されたPodは復活させません。
        prints: 'solo'
      - id: gone
        text: そのPodは消えたままになる。
        correct: true
        why: このPodの記述は、Pod自身しかありませんでした。数えているReplicaSetはありません。
        prints: '^No resources found'
      - id: replaced
        text: Kubernetesが別の名前で作り直す。
        why: それはReplicaSetの仕事ですが、このPodにはReplicaSetがありません。
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: 'ファイルには`replicas: 2`と書いてあります。誰かが`kubectl scale`で3にしました。少し後、Podは何個ありますか。'
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: 3個のままになる。
        correct: true
        why: コントローラーが比較するのはクラスターに保存された記述で、`scale`はそれを変更しました。コントローラーがファイルを見ることはありません。
        prints: '^3$'
      - id: two
        text: 2個。コントローラーがファイルの内容に戻す。
        why: ファイルはkubectlが一度読んだだけです。誰かが再び適用するまで、効力はありません。
        prints: '^2$'
      - id: flapping
        text: 2個と3個を行き来する。
        why: 保存されている記述は1つだけなので、競合は起きません。

  - id: stack-vm-exit
    prompt: アプリケーションがVMの中で足し算をしています。その瞬間、ハイパーバイザーはそのために何をしていますか。
    options:
      - id: translates
        text: 命令を1つずつ変換している。
        why: それはエミュレーションで、はるかに低速です。ゲストの命令はプロセッサー上で直接実行されます。
      - id: approves
        text: システムコールを1つずつ承認している。
        why: システムコールはゲスト自身のカーネルに届き、ほとんどはハイパーバイザーを必要としません。
      - id: nothing
        text: VM exitで制御が戻るまで何もしない。
        correct: true
        why: ホストが処理すべきイベントが起こるまで、ゲストは直接動きます。

  - id: stack-cgroup
    prompt: ノードには十分な空きがあるのに、コンテナがメモリの使いすぎで強制終了されました。制限をかけたのは何ですか。
    options:
      - id: namespace
        text: Linuxの名前空間。
        why: 名前空間が制限するのはプロセスから見えるもので、使える量ではありません。
      - id: cgroup
        text: ノードのカーネルのcgroup。
        correct: true
        why: コンテナのメモリ上限は、そのcgroupの上限になります。
      - id: hypervisor
        text: VMを動かすハイパーバイザー。
        why: ハイパーバイザーはVM単位で扱い、中のコンテナのことは知りません。

  - id: stack-two-nodes
    prompt: 2個のPodが別々のノードにあります。それでも1件のハードウェア障害で両方が止まりうるのはなぜですか。
    options:
      - id: shared
        text: 2台のノードが、同じマシンやゾーンのVMかもしれないから。
        correct: true
        why: ノードが別ならカーネルも別ですが、その下の層については何も言えません。
      - id: kernel
        text: 同じクラスターのノードは、カーネルを共有しているから。
        why: カーネルはノードごとにあります。共有するのは、同じノード上のコンテナです。
      - id: cannot
        text: 止まることはない。各ノードは別々の物理マシンだから。
        why: クラウドのノードは通常VMで、どのマシンに載るかは選べません。

  - id: stack-service
    prompt: クライアントがPodのアドレスではなく、Serviceに接続すべきなのはなぜですか。
    options:
      - id: restarts
        text: 障害が起きたPodを、Serviceが置き換えてくれるから。
        why: ServiceはPodを作りません。それはReplicaSetの仕事です。
      - id: no-address
        text: Podは自分のアドレスを持っていないから。
        why: どのPodも、存在している間は自分のアドレスを持ちます。
      - id: replaced
        text: 代わりのPodは別物で、通常はアドレスも変わるから。
        correct: true
        why: 背後のPodが入れ替わっても、Serviceの名前とアドレスは変わりません。
