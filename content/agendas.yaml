# The trainer's guide puts each agenda's chapters in the course's order, and adds up the times.
version: 1
day:
  start: '09:00'
  minutes: 480
  breaks:
    - { around: '10:30', minutes: 15 }
    - { around: '12:15', minutes: 60, lunch: true }
    - { around: '15:15', minutes: 15 }
agendas:
  - id: ninety-minutes
    name: { en: 90 minutes, ja: 90分コース, zh-cn: 90 分钟 }
    about:
      en: One idea, seen working. A Deployment and its Service can disagree about which Pods are theirs.
      ja: テーマを1つに絞り、実際に動かして確かめます。どのPodが自分のものかについて、DeploymentとServiceの答えは食い違うことがあります。
      zh-cn: 只讲一个要点，并亲手验证：对于哪些 Pod 属于自己，Deployment 和它的 Service 可能各执一词。
    day: { start: '0:00', minutes: 90 }
    welcome: 5
    chapters:
      - chapter: selectors
        sections: [conclusion, prediction, queries, asking, selectors-check-only-other-envs]
      - chapter: membership
        sections:
          - conclusion
          - prediction
          - adoption
          - stray
          - two-selectors
          - beside-a-deployment
          - membership-check-who-notices
          - requests
          - situation
          - prose
    incidents: [incident-debug-pod]
    wrapUp: 5

  - id: one-day
    name: { en: One day, ja: 1日コース, zh-cn: 一天 }
    about:
      en: For developers who deploy to Kubernetes. It follows a request from a name to a Pod, and leaves out Terraform.
      ja: Kubernetesにデプロイする開発者向けです。リクエストを名前からPodまで追いかけます。Terraformは扱いません。
      zh-cn: 面向在 Kubernetes 上部署应用的开发者。跟随请求从名称一直走到 Pod，不涉及 Terraform。
    welcome: 10
    chapters:
      - chapter: stack
        sections: [prediction, controllers, lost-pod, stack-check-get-rid]
      - selectors
      - membership
      - dns
      - traffic
    incidents: [incident-debug-pod, incident-host-network, incident-refused]
    exam: 40
    wrapUp: 10

  - id: two-days
    name: { en: Two days, ja: 2日コース, zh-cn: 两天 }
    about:
      en: For people who run applications and the platform beneath them. It covers labels, ownership, DNS, traffic, network policies and Terraform.
      ja: アプリケーションとその基盤を運用する人向けです。ラベル、所有関係、DNS、トラフィック、ネットワークポリシー、Terraformを扱います。
      zh-cn: 面向运维应用及其底层平台的工程师。内容包括标签、属主关系、DNS、流量、网络策略和 Terraform。
    days: 2
    welcome: 10
    chapters: [stack, selectors, membership, ownership, dns, coredns, terraform, traffic, policies]
    incidents:
      - incident-letter-case
      - incident-debug-pod
      - incident-webhook
      - incident-host-network
      - incident-list-item
      - incident-refused
    exam: 60
    wrapUp: 15
