# Settings for your team's course, which builds on Matchbook. Only "version" is required.
version: 1
title: Kubernetes on our team
subtitle: What to know before your first deployment
logo: logo.svg
darkLogo: logo-dark.svg # for the dark theme
accent: '#0b5cad' # darkened or lightened as needed for each theme

languages: [en] # any of en, ja and zh-cn; the first is the default

# These chapters come first, in this order. The others follow.
chapters: [stack, selectors, our-labels]
hidden: [] # chapters to leave out, such as [coredns, terraform]

# To group the chapters, write this in place of "chapters":
# parts:
#   - name: Day 1 # or a name for each language: { en: Day 1, ja: 1 日目 }
#     chapters: [stack, selectors, our-labels, membership, ownership]
#   - name: Day 2
#     chapters: [dns, coredns, traffic, terraform]

# To choose the incidents and their order, Matchbook's and your own:
# incidents: [incident-letter-case, incident-debug-pod]

passMark: 80 # the percentage of correct answers needed to pass
