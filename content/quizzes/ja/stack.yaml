version: 1
questions:
  - id: stack-predict-delete
    prompt: レプリカ数2のDeploymentを適用した後、Podを1個削除しました。そのまま何もしないでいると、1分後にはどうなっているでしょうか。
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: '`kubectl apply`を再実行するまで、Podは1個のまま。'
        why: '`kubectl apply`は、あるべき状態を保存しただけです。その後はコントローラーが実際の状態と比較し続けるので、再実行する必要はありません。'
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: Podは2個に戻り、名前はどちらも以前と同じ。
        why: 削除したPodが復活することはありません。代わりに作成されるのは、名前の異なる新しいPodです。
      - id: new
        text: Podは2個に戻り、片方は新しい名前になる。
        correct: true
        why: コントローラーが1個足りないことを検知して、代わりのPodを作成します。
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: 2個のPodが動いているノードで、カーネルがクラッシュしました。どの範囲が停止しますか。
    options:
      - id: one
        text: コンテナは隔離されているので、原因となったPodだけ。
        why: コンテナで制限されるのは、プロセスから見える範囲と使えるリソースです。専用のカーネルがあるわけではありません。
      - id: both
        text: 2個のPodの両方。ほかのVMには影響しない。
        correct: true
        why: 同じノード上のコンテナはカーネルを共有していますが、VMどうしのカーネルは独立しています。
      - id: machine
        text: 同じ物理マシン上のすべてのVM。
        why: 各ゲストのカーネルはハイパーバイザーによって隔離されているため、ほかのVMは動き続けます。

  - id: stack-check-get-rid
    prompt: このDeploymentのPodを、今後は2個ではなく1個にしたいとします。どうすればよいですか。
    options:
      - id: declare
        text: Deploymentのレプリカ数を1に変更する。
        correct: true
        why: コントローラーは常にあるべき状態に近づけようとするので、あるべき状態のほうを変更します。
      - id: force
        text: '`--force`を付けて、片方のPodを削除する。'
        why: Podが消えるのが早くなるだけです。レプリカ数は2のままなので、代わりのPodが作成されます。
      - id: replicaset
        text: Podが補充されないよう、ReplicaSetを削除する。
        why: Deploymentにもコントローラーがあるため、ReplicaSetが作り直されます。

  - id: stack-check-plan
    prompt: '`terraform plan`で「インスタンスを1つ追加する」と表示されたところで、昼食に出かけました。席を外している間に何が起こりますか。'
    options:
      - id: queued
        text: プランがキューに入り、インスタンスが作成される。
        why: キューはありません。プランは変更内容の報告にすぎず、表示し終えた時点でTerraformは終了しています。
      - id: retry
        text: Terraformが確認を続け、プランが変われば通知する。
        why: コマンドの終了後に、Terraformがバックグラウンドで動き続けることはありません。
      - id: nothing
        text: 何も起こらず、インスタンスは足りないまま。
        correct: true
        why: '`terraform apply`を実行するまで、何も作成されません。また、保存したプランを指定しない限り、適用時に改めて比較が行われます。'

  - id: stack-work-firewall
    prompt: この報告のどこに問題があるでしょうか。
    options:
      - id: reverted
        text: 見落としがある。1時間のうちに、Terraformが変更を元に戻したはず。
        why: 誰かが実行しない限り、Terraformが変更を戻すことはありません。観察した内容は正しく、誤っているのは結論です。
      - id: not-run
        text: 変更が残っているのは、まだ誰も構成を適用していないからにすぎない。
        correct: true
        why: 構成ファイルには古いルールが書かれたままなので、次に適用すると元に戻ります。
      - id: nothing
        text: 問題はない。Terraformは実際のルールを読み取り、構成ファイルを更新する。
        why: 実際のルールをステートに読み込むのは、元に戻すプランを立てるためです。プランの作成時にも適用時にも、構成ファイルのルールは書き換わりません。

  - id: stack-bare-pod
    prompt: '`kubectl run`で単独のPodを起動し、しばらくしてから削除しました。この後どうなりますか。'
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: kubeletが同じPodを起動し直す。
        why: kubeletが再起動するのは、存在しているPodのコンテナです。削除されたPodを復活させることはありません。
        prints: 'solo'
      - id: gone
        text: Podは消えたままで、代わりのPodが作られることもない。
        correct: true
        why: このPodが存在すべきだと宣言しているオブジェクトがほかにないため、消えても検知するコントローラーがありません。
        prints: '^No resources found'
      - id: replaced
        text: Kubernetesが別の名前でPodを作り直す。
        why: Podの補充はReplicaSetの役割ですが、このPodはどのReplicaSetにも属していません。
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: 'マニフェストファイルには`replicas: 2`と書かれていますが、誰かが`kubectl scale`で3に変更しました。しばらくすると、Podは何個になりますか。'
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: 3個。変更後のレプリカ数が維持される。
        correct: true
        why: コントローラーが参照するのは、クラスターに保存されたあるべき状態です。`kubectl scale`で変更されたのはこちらで、手元のファイルは参照されません。
        prints: '^3$'
      - id: two
        text: 2個。コントローラーがファイルの値に戻す。
        why: ファイルは、適用時にkubectlが一度読み込んだだけです。誰かが再び適用するまで、クラスターには影響しません。
        prints: '^2$'
      - id: flapping
        text: 2個になったり3個になったりを繰り返す。
        why: クラスターに保存されているレプリカ数は1つだけなので、競合は起こりません。

  - id: stack-vm-exit
    prompt: VMの中でアプリケーションが足し算をしています。このとき、ハイパーバイザーはその処理にどう関わっていますか。
    options:
      - id: translates
        text: アプリケーションの命令を1つずつ変換している。
        why: それはエミュレーションで、はるかに低速です。ゲストの命令はCPU上で直接実行されます。
      - id: approves
        text: システムコールを1つずつ承認している。
        why: システムコールを処理するのはゲストのカーネルで、ほとんどの場合、ハイパーバイザーは関与しません。
      - id: nothing
        text: VM exitで制御が戻るまで、何もしていない。
        correct: true
        why: ホスト側の処理が必要になるまで、ゲストはCPU上で直接動きます。

  - id: stack-cgroup
    prompt: ノードのメモリには十分な空きがあるのに、コンテナがメモリの使いすぎで強制終了されました。どの仕組みによる制限でしょうか。
    options:
      - id: namespace
        text: ノード上のLinuxの名前空間。
        why: 名前空間で制限されるのはプロセスから見える範囲で、使える量ではありません。
      - id: cgroup
        text: Podが動いているノードのカーネルのcgroup。
        correct: true
        why: コンテナのメモリ上限はcgroupの上限として設定され、カーネルによって強制されます。
      - id: hypervisor
        text: ノードを動かしているハイパーバイザー。
        why: ハイパーバイザーが管理する単位はVMで、その中のコンテナには関知しません。

  - id: stack-two-nodes
    prompt: 2個のPodが別々のノードで動いています。1件のハードウェア障害で、両方が停止することはあるでしょうか。
    options:
      - id: shared
        text: ある。両ノードが同じ物理マシンや同じゾーンのVMかもしれない。
        correct: true
        why: ノードが別ならカーネルは別ですが、その下の層は共有している可能性があります。
      - id: kernel
        text: ある。同じクラスターのノードは1つのカーネルを共有している。
        why: カーネルはノードごとに独立しています。カーネルを共有するのは、同じノード上のコンテナです。
      - id: cannot
        text: ない。ノードはそれぞれ別の物理マシンで動いている。
        why: クラウドのノードは通常VMで、どの物理マシンで動かすかは選べません。

  - id: stack-service
    prompt: クライアントの接続先を、PodのIPアドレスではなくServiceにすべきなのはなぜですか。
    options:
      - id: restarts
        text: 障害が起きたPodを、Serviceが置き換えてくれるから。
        why: ServiceがPodを作成することはありません。それはReplicaSetの役割です。
      - id: no-address
        text: Podには固有のIPアドレスがないから。
        why: どのPodにもIPアドレスがあります。ただし、使えるのはそのPodが存在する間だけです。
      - id: replaced
        text: Podが入れ替わると、通常はアドレスも変わるから。
        correct: true
        why: 背後のPodが入れ替わっても、Serviceの名前とIPアドレスは変わりません。
