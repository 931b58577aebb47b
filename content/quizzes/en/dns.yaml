version: 1
questions:
  - id: dns-predict-queries
    prompt: >-
      A program in an ordinary Pod looks up `example.com`, and accepts both IPv4 and IPv6 addresses.
      How many DNS queries does the Pod send?
    check: { lab: dns-search, step: outside }
    options:
      - id: one
        text: One.
        why: >-
          IPv4 and IPv6 each need their own query, and the resolver tries other names before it
          tries `example.com` as typed.
        prints: '^A .*\n=>'
      - id: two
        text: Two.
        why: >-
          Two queries cover one name, with one query each for IPv4 and IPv6. But the resolver tries
          four names.
        prints: '^(A.*\n){2}=>'
      - id: eight
        text: Eight.
        correct: true
        why: >-
          Three candidates from the search list fail before the resolver tries the name as typed.
          Each of the four takes an A query and an AAAA query.
        prints: '^(A.*\n){8}=>'

  - id: dns-check-no-endpoints
    prompt: >-
      An ordinary Service has a selector that matches no Pods. What does the Service’s name resolve
      to?
    options:
      - id: address
        text: The Service’s address, as usual.
        correct: true
        why: >-
          The Service has that address whether or not any Pods are behind it. So a successful lookup
          does not prove that anything will answer your request.
      - id: nothing
        text: Nothing, because the name does not exist.
        why: That would be true of a headless Service, whose name resolves only to its endpoints.
      - id: old
        text: The addresses of the last Pods that it had.
        why: An ordinary Service’s name never resolves to Pod addresses.

  - id: dns-check-full-name
    prompt: >-
      To save queries, you write out the full name `web.default.svc.cluster.local`, without a
      trailing dot. How many queries does the lookup take?
    check: { lab: dns-quiz, step: full-name }
    options:
      - id: two
        text: Two.
        why: >-
          The C library cannot tell that the name is complete. It only counts the dots, and four is
          below the `ndots` threshold.
        prints: '^2$'
      - id: eight
        text: Eight.
        correct: true
        why: >-
          The name has four dots and `ndots` is 5, so the whole search list is tried first. With a
          trailing dot, the lookup would take two queries.
        prints: '^8$'
      - id: ten
        text: Ten.
        why: It would take ten only if the Pod had a fourth search domain.
        prints: '^10$'

  - id: dns-check-host-network
    prompt: >-
      A Pod has `hostNetwork: true` and does not set `dnsPolicy`. Which names can it resolve?
    options:
      - id: all
        text: All names, because the default policy is `ClusterFirst`.
        why: >-
          `ClusterFirst` is the default, but on the host network it behaves like `Default`.
      - id: outside
        text: External names, but not Service names.
        correct: true
        why: >-
          The Pod uses the node’s nameserver, which does not know the cluster’s names. Setting
          `ClusterFirstWithHostNet` fixes that.
      - id: full-names
        text: Service names, but only if they are written in full.
        why: >-
          The search list is not the only thing missing. The Pod’s queries never reach the cluster’s
          DNS server.

  - id: dns-work-ndots
    prompt: Should you approve this change?
    options:
      - id: yes
        text: Yes. Both forms of cluster name were tested and still work.
        why: >-
          They were tested with only one C library, and this is exactly where glibc and musl differ.
      - id: short
        text: No. `web` stops resolving with `ndots:1`.
        why: >-
          `web` has no dots, which is still below the threshold of 1, so it goes through the search
          list as before.
      - id: alpine
        text: No. `cart.shop` stops resolving in Alpine images.
        correct: true
        why: When a name has at least `ndots` dots, musl never uses the search list.

  - id: dns-other-namespace
    prompt: >-
      The Service `cart` is in the namespace `shop`. A Pod in the namespace `default` looks up
      `cart`. What happens?
    check: { lab: dns-quiz, step: other-namespace }
    options:
      - id: found
        text: The lookup succeeds, because only one Service has that name.
        why: Nothing searches across namespaces. Each query is for one exact name.
        prints: '^=> 10\.'
      - id: not-found
        text: The lookup fails, because no candidate exists.
        correct: true
        why: None of that Pod’s search domains contains `shop`. Looking up `cart.shop` would work.
        prints: '^=> not found$'
      - id: refused
        text: The server refuses the query, because the namespaces differ.
        why: >-
          The cluster’s DNS server answers queries from any Pod about any namespace. This Pod just
          never asks for the right name.

  - id: dns-node-search
    prompt: >-
      The node has one search domain of its own. How many queries does an ordinary Pod send to look
      up `example.com`?
    check: { lab: dns-quiz, step: node-search }
    options:
      - id: eight
        text: Eight. The node’s search list applies only to the node.
        why: Under `ClusterFirst`, the kubelet adds the node’s search domains to the Pod’s list.
        prints: '^8$'
      - id: ten
        text: Ten. The node’s domain adds one more candidate.
        correct: true
        why: >-
          Four search domains plus the name as typed make five candidates, and each takes two
          queries.
        prints: '^10$'
      - id: sixteen
        text: Sixteen. Each candidate is tried again with the node’s domain.
        why: >-
          The node’s domain is just one more entry in the search list. It is not combined with the
          other entries.
        prints: '^16$'

  - id: dns-misspelt
    prompt: >-
      A hand-written `resolv.conf` contains `option ndots:5` instead of `options ndots:5`. What
      happens when a program looks up `example.com`?
    check: { lab: dns-quiz, step: misspelt }
    options:
      - id: ignored
        text: The line is silently ignored, and the name is tried as typed first.
        correct: true
        why: >-
          `ndots` keeps its default of 1, and the name has one dot, so it meets the threshold. You
          get no warning.
        prints: '^2$'
      - id: works
        text: The library accepts the line anyway, and sends eight queries.
        why: The C library recognises only the exact keyword `options`.
        prints: '^8$'
      - id: error
        text: The lookup fails, because the file is invalid.
        why: The C library silently skips any line that it does not recognise.
        prints: '^0$'

  - id: dns-headless-stray
    prompt: >-
      A headless Service selects `app=web`, and the Deployment behind it has two Pods. Someone
      starts a stray Pod with the same label, and that Pod becomes ready. How many addresses does
      the Service’s name resolve to a minute later?
    check: { lab: dns-service, step: stray }
    options:
      - id: one
        text: One, the Service’s own address.
        why: A headless Service has no address of its own.
        prints: '^1$'
      - id: two
        text: Two, because the stray Pod has no owner.
        why: >-
          The DNS records are built from EndpointSlices, which include matching Pods regardless of
          who owns them.
        prints: '^2$'
      - id: three
        text: Three, including the stray Pod’s.
        correct: true
        why: >-
          The name resolves to every ready endpoint, and the stray Pod is an endpoint because it
          matches the selector.
        prints: '^3$'

  - id: dns-no-data
    prompt: >-
      Your Pods reach `db.example.org` by the short name `db`, using a search domain from the node.
      Someone creates a namespace called `db`, and the lookup starts to fail, but only in Alpine
      Pods. Why?
    check: { lab: dns-quiz, step: no-data }
    options:
      - id: shadowed
        text: >-
          `db` now resolves to the address of the namespace.
        why: A namespace has no address. If it had one, the Debian Pods would get that address too.
        prints: '=> \d'
      - id: stops
        text: musl stops at a name that exists but has no address.
        correct: true
        why: >-
          The reply for `db.svc.cluster.local` is no longer NXDOMAIN, but an empty answer. After
          such a reply, glibc tries the next candidate, and musl does not.
        prints: 'db\.svc\.cluster\.local\. NOERROR 0\n=> not found$'
      - id: three
        text: musl reads only the first three search domains in the list.
        why: >-
          musl has no such limit. It was using the fourth search domain until the namespace was
          created.
        prints: 'db\.cluster\.local\. NXDOMAIN 0\n=> not found$'

  - id: dns-default-policy
    prompt: >-
      A Pod has no `dnsPolicy`. To make the setting explicit, someone adds `dnsPolicy: Default`.
      What changes?
    options:
      - id: nothing
        text: Nothing, because that was already the default.
        why: >-
          The default policy is `ClusterFirst`. The policy named `Default` uses the node’s DNS
          settings.
      - id: services
        text: The Pod can no longer resolve the names of Services.
        correct: true
        why: >-
          The Pod’s `resolv.conf` is now generated from the node’s, so its queries go to the node’s
          nameserver.
      - id: outside
        text: The Pod can no longer resolve external names.
        why: >-
          The node’s nameserver can resolve external names. What it cannot resolve is the cluster’s
          names.
