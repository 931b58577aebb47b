version: 1
questions:
  - id: selectors-predict-not-prod
    prompt: 五个 Pod 中，两个带 `env=prod`，两个带 `env=staging`，还有一个 `scratch` 没有 `env` 标签。选择算符 `env!=prod` 会返回什么？
    check: { lab: selector-queries, step: not-prod }
    options:
      - id: staging
        text: 两个 staging 的 Pod。
        why: 如果 `!=` 要求键必须存在，才会是这样。
        prints: '^NAME.*\napi-2.*\nweb-2.*$'
      - id: with-scratch
        text: 两个 staging 的 Pod 和 `scratch`。
        correct: true
        why: 没有 `env` 标签的 Pod 自然不带 `env=prod`，所以满足条件。
        prints: '^NAME.*\napi-2.*\nscratch.*\nweb-2.*$'
      - id: error
        text: 报错，因为有个 Pod 缺少这个键。
        why: 缺少键从来不算错误。对每种运算符来说，它要么满足，要么不满足。
        prints: '[Ee]rror'

  - id: selectors-check-only-other-envs
    prompt: 你想要带有 `env` 标签、且值不是 `prod` 的 Pod。哪个选择算符恰好是这个意思？
    options:
      - id: notin
        text: '`env notin (prod)`'
        why: 这与 `env!=prod` 相同，缺少这个键的 Pod 也会满足。
      - id: not-key
        text: '`!env,env!=prod`'
        why: '`!env` 要求键不存在，所以返回的恰恰只是你想排除的 Pod。'
      - id: both
        text: '`env,env!=prod`'
        correct: true
        why: 第一个条件要求键存在，第二个条件排除一个值。

  - id: selectors-check-leave-service
    prompt: 某个 Service 选择 `app=web` 和 `tier=front`。它的一个 Pod 带有这两个标签以及 `env=prod`。哪项改动会把该 Pod 移出 Service？
    options:
      - id: remove-tier
        text: 移除它的 `tier` 标签。
        correct: true
        why: Pod 必须满足全部条件，两个里有一个不满足就够了。
      - id: change-env
        text: 把 `env=prod` 改成 `env=debug`。
        why: 选择算符没有提到 `env`，这个标签不起作用。
      - id: add
        text: 加上 `enabled=false`。
        why: Service 没有否定条件，任何新标签都不会让 Pod 落选。

  - id: selectors-check-unset-variable
    prompt: 某个脚本运行 `kubectl get pods -l "$SELECTOR" -o name`，并重启结果中的每个 Pod。今天这个变量是空的。命令会返回什么？
    check: { lab: selector-edges, step: kubectl }
    options:
      - id: nothing
        text: 什么也没有，因为没有指定任何标签。
        why: Service 才是这样对待空选择算符的。对 `kubectl get` 来说，没有条件就不存在不满足。
        prints: '^$'
      - id: everything
        text: 命名空间中的所有 Pod。
        correct: true
        why: 没有条件，每个 Pod 就都算满足。脚本应当拒绝空的选择算符。
        prints: '^pod/unlabelled\npod/web-1$'
      - id: unlabelled
        text: 只有那些没有标签的 Pod。
        why: 选择算符并不与整套标签比较，它只检查自己提到的键。
        prints: '^pod/unlabelled$'

  - id: selectors-work-cleanup
    prompt: 该不该批准？
    options:
      - id: yes-safe
        text: 该。生产环境的 Pod 不可能匹配这个选择算符。
        why: 标签恰好是 `env=prod` 的 Pod 确实不会匹配，但没有证据表明每个生产 Pod 都带这个标签。
      - id: no-matches-prod
        text: 不该。`!=` 也可能匹配带 `env=prod` 的 Pod。
        why: 汇报中的这一半是对的：这样的 Pod 绝不会匹配。
      - id: no-others
        text: 不该。有些生产 Pod 可能没有这个标签。
        correct: true
        why: 带 `env=production` 的 Pod，或根本没有 `env` 的 Pod，都会匹配并被删除。

  - id: selectors-notin
    prompt: Pod `a` 带 `tier=front`，`b` 带 `tier=back`，`c` 没有标签，`d` 带 `tier=Front`。`tier notin (back)` 会选中哪些 Pod？
    check: { lab: selectors-quiz, step: notin }
    options:
      - id: a-d
        text: '`a` 和 `d`'
        why: 这漏掉了 `c`，好像 `notin` 要求键存在似的。它和 `!=` 一样，没有这个键的 Pod 也满足。
        prints: '^pod/a\npod/d$'
      - id: a-c-d
        text: '`a`、`c` 和 `d`'
        correct: true
        why: 只有 `b` 的值在集合中。缺少键也算满足。
        prints: '^pod/a\npod/c\npod/d$'
      - id: a
        text: 只有 `a`
        why: '`notin` 不知道哪些值才合理。只要不是 `back`，就都满足。'
        prints: '^pod/a$'

  - id: selectors-two-values
    prompt: Pod `a` 带 `tier=front`，`b` 带 `tier=back`。查询 `tier=front,tier=back` 会怎样？
    check: { lab: selectors-quiz, step: both }
    options:
      - id: union
        text: 得到 `a` 和 `b`。
        why: 这是把逗号当成了“或”。要接受任一个值，应写成 `tier in (front,back)`。
        prints: '\na .*\nb '
      - id: last
        text: 得到 `b`，因为后一个条件取代了前一个。
        why: 选择算符是列表，不是映射。两个条件都在，而且都必须满足。
        prints: '^NAME.*\nb [^\n]*$'
      - id: refused
        text: 被拒绝，因为同一个键出现了两次。
        why: 同一个键出现多少次都可以。没有谁会检查选择算符能否被满足。
        prints: '[Ee]rror'
      - id: none
        text: 得不到任何 Pod，也不报错。
        correct: true
        why: 逗号表示“与”，而 Pod 的一个键只有一个值。
        prints: '^No resources found'

  - id: selectors-letter-case
    prompt: 有人以为 `tier=front` 能找到带 `tier=Front` 的 Pod `d`。实际会怎样？为什么？
    check: { lab: selectors-quiz, step: letter-case }
    options:
      - id: missed
        text: '`d` 落选且没有提示，因为值是精确比较的。'
        correct: true
        why: '`Front` 是合法的值，只不过是另一个值。差一点匹配不会有任何警告。'
        prints: '^pod/a$'
      - id: found
        text: 能找到 `d`，因为标签以小写形式存储。
        why: 标签按原样存储。必须小写的是 Pod 的名称。
        prints: 'pod/d'
      - id: warned
        text: '`d` 落选，但 kubectl 会警告它差一点匹配。'
        why: API 服务器只返回匹配的对象，不会去找差一点匹配的。
        prints: 'Warning'

  - id: selectors-traffic-off
    prompt: 某个 Service 选择 `app=web`。你给它的一个就绪 Pod 加上标签 `traffic=off`。接下来会怎样？
    check: { lab: selectors-quiz, step: extra }
    options:
      - id: removed
        text: Pod 离开 Service，因为标签不再等于选择算符。
        why: 标签不必等于选择算符，只要满足其条件即可，多余的标签会被忽略。
        prints: '^$'
      - id: not-ready
        text: Pod 仍在列表中，但变为未就绪。
        why: 是否就绪取决于 Pod 的容器和探针，与标签无关。
        prints: 'ready=false'
      - id: nothing
        text: 没有变化，它仍是就绪端点。
        correct: true
        why: 选择算符没有问到 `traffic`，所以这个标签不起作用。
        prints: '^web-1 ready=true'

  - id: selectors-blank-service
    prompt: '由于模板写错，一个新 Service 带上了 `selector: {}`。应用它会怎样？'
    check: { lab: selectors-quiz, step: blank }
    options:
      - id: all
        text: 创建成功，并列出命名空间中的所有 Pod。
        why: 那是空选择算符对 `kubectl get` 的含义。Service 把它当作没有选择算符。
        prints: 'IPv4'
      - id: none
        text: 创建成功，但没有任何端点。
        correct: true
        why: 对 Service 来说，空选择算符表示端点将由别人提供。
        prints: '^No resources found'
      - id: refused
        text: 被拒绝，无法创建。
        why: Deployment 才会被拒绝。没有选择算符的 Service 是合法的，所以这个错误不会被发现。

  - id: selectors-number
    prompt: '某个 Pod 的清单里有标签 `version: 2`，没有加引号。`kubectl apply` 的结果是什么？为什么？'
    check: { lab: selectors-quiz, step: number }
    options:
      - id: refused
        text: 失败，因为 YAML 读出数字，而标签须是字符串。
        correct: true
        why: '应写成 `version: "2"`。`true`、`yes` 和 `1.10` 也是同理。'
        prints: 'cannot unmarshal number'
      - id: converted
        text: 成功，因为这个数字会被自动转换成字符串。
        why: 没有谁会转换它。解码遇到类型不对的值就会停止。
        prints: 'created'
      - id: digit
        text: 失败，因为标签的值不能以数字开头。
        why: 值可以以数字开头。加上引号，这个值就能被接受。
        prints: 'valid label'
