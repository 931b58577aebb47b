# Go templates, and the output formats that read a file. A client dry run keeps data.yaml's odd fields.
version: 1
steps:
  - id: formats
    commands:
      - kubectl create secret generic login --from-literal=user=admin --from-literal=password=é
      - kubectl get secret login -o go-template='{{range $k, $v := .data}}{{$k}}={{$v | base64decode}}{{"\n"}}{{end}}'
      - kubectl get secrets -o template --template='{{len .items}} {{.kind}} {{.metadata}}'
      - kubectl get secret login --template='{{.type}}'
      - kubectl get secret login -o template='{{.type}}'
      - kubectl get secret login -o jsonpath --template='{.type}'
      - kubectl get secrets -o custom-columns --template=A:.type
      - kubectl get secrets -o name --template='{{.type}}'
      - run: kubectl get secrets -o go-template=a --template=b
        fails: true
      - kubectl get pods -o go-template='{{range .items}}a{{else}}none{{end}}'
      - kubectl get secrets -o go-template-file=names.tmpl
      - kubectl get secrets -o templatefile --template=names.tmpl
      - kubectl get secrets -o jsonpath-file=names.jsonpath
      - kubectl get secrets -o custom-columns-file=columns.txt
      - kubectl get secrets -o custom-columns-file=columns.txt --no-headers
      - run: kubectl get secrets -o custom-columns-file=names.jsonpath
        fails: true
      - run: kubectl get secrets -o custom-columns-file=names.tmpl
        fails: true
      - run: kubectl get secrets -o custom-columns-file=none
        fails: true
      - run: kubectl get secrets -o go-template-file=none
        fails: true
      - run: kubectl get secrets -o jsonpath-file=none
        fails: true
      - run: kubectl get secrets -o go-template
        fails: true
      - kubectl label secret login a=b --template='{{.metadata.labels}}'
      - run: kubectl create configmap a --dry-run=client -o go-template='{{.b.c}}' --allow-missing-template-keys=false
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client -o go-template-file=failing.tmpl
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client -o go-template-file=unclosed.tmpl
        fails: true
  - id: language
    commands:
      - kubectl create -f data.yaml --dry-run=client --template='{{.}}|{{.n2}} {{.big}} {{.half}} {{.none}} {{.nope}} {{.nope.deeper}} {{$.map.z}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{1}} {{1.0}} {{1e3}} {{0x1F}} {{017}} {{1_000}} {{-2.5}} {{'\''a'\''}} {{'\''\n'\''}} {{"a\tb\u00e9\x41\101"}} {{`a\n`}} {{true}} {{1e21}} {{0.00001}}'
      - kubectl create -f data.yaml --dry-run=client --template='a  {{- 1 -}}  b {{/* c */}} d {{- /* e */ -}} f {{-3}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{range $i, $e := .list}}{{$i}}={{$e}},{{end}}{{range $k, $v := .map}}{{$k}}{{.}}{{end}}{{range $v := .map}}{{$v}}{{end}}{{range .nope}}a{{else}}b{{end}}{{range 3}}{{.}}{{end}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{range $i, $e := .list}}{{if eq $i 0}}{{continue}}{{else if eq $i 2}}{{break}}{{else}}{{$e}}{{end}};{{end}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{with .map}}{{.z}}{{$.kind}}{{end}} {{with .nope}}a{{else with $x := .kind}}{{$x}}{{end}} {{with ""}}a{{else}}b{{end}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{$n := 0}}{{range .list}}{{$n = .}}{{$m := 1}}{{end}}{{$n}} {{$x := 1}}{{if true}}{{$x := 2}}{{$x}}{{end}}{{$x}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{define "row"}}[{{.}}{{$}}]{{end}}{{template "row" .kind}}{{template "row"}}{{block "b" .n2}}{{.}}{{end}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{(index . "map").z}} {{index .list 0}} {{index . "map" "nope"}} {{index "abc" 1}} {{index .list 3}} {{len .map.z}} {{.list | len}} {{slice .list 1 3}} {{slice .kind 6}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{and 1 0 (len 1)}} {{or 0 "" .kind (len 1)}} {{or .nope .none}} {{not .map}} {{not .nope}} {{0 | or ""}} {{1 | and 2}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{eq .kind "Pod" "ConfigMap"}} {{ne .kind "a"}} {{eq .n2 2}} {{gt .n2 1}} {{index .list .n2}} {{range .n2}}{{printf "%T" .}}{{end}} {{lt .half 1.0}} {{le 1 1}} {{gt "b" "a"}} {{ge (len .list) 5}} {{eq .nope "a"}} {{eq .nope nil}} {{eq .map nil}} {{eq (index "a" 0) 97}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{print 1 2 "a" "b" 3 .nope .none .list}}|{{println 1 "a"}}|{{exists . "map" "z"}} {{exists . "map" "y"}} {{exists .list 9}} {{exists .list 1}} {{exists . "none"}} {{exists .nope "a"}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{html "<a href=\"x\">&'\''"}} {{urlquery "a b&c/é~*"}} {{js "a'\''\"<=>&\\\n é"}} {{html .nope 1}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{printf "%-8s|%8s|%.2s|%q|%v|%5v|%x|% X|%%|%T %T %T %T" .kind .map.z "abc" "a\n" .list true "hi" "hi" .n2 1 .list .map}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{printf "%d %s %t %d %s %v" .n2 .n2 1 "a" .nope .nope}}|{{printf "%s %s" .list .map}}|{{printf "%q" .list}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{printf "%5d|%-5d|%05d|%+d|%x|%#x|%o|%b|%c|%U|%q|%.3d|% d|%05s" 1 2 -3 4 255 255 8 5 233 233 97 7 8 "a"}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{printf "%f|%.0f|%.0f|%.0f|%8.2f|%-8.1f|%e|%.2E|%g|%.3g|%06.1f|%+v|%.2v" 2.0 .half 1.5 2.5 9.999 0.25 12345678.0 .half 12345678.0 12345678.0 -1.25 .n2 3.14159}}'
      - kubectl create -f data.yaml --dry-run=client --template='{{printf "%s %s" "a"}}|{{printf "%s" "a" 1 .nope}}|{{printf "%"}}|{{printf "%z" 1}}|{{printf "%*d|%[1]d|%[9]d" 4 2}}|{{printf "%#v %#v %#v" .map .list "a"}}'
  - id: execution-errors
    commands:
      - run: kubectl create -f data.yaml --dry-run=client --template='before {{eq .n2 2.0}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{gt .half 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{lt .nope 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{eq .map .map}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{eq .map .list}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{eq .map "a"}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{eq 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind.x}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.list.name}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{with .kind}}{{.x}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range .list}}{{.x}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{$k := .kind}}{{$k.x.y}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.none.x}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{1 | .kind}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{"a" 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{nil}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range .kind}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range .half}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range $a, $b := 2}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{len .nope}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{len .none}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.nope | len}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{len}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .list 4}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .list 5}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .list .half}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .list "a"}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .map 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .map .nope}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .nope "a"}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index . "nope" "a"}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{index .n2 0}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{slice .kind 3 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{slice .kind 0 99}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{slice .map 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{base64decode .kind}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.nope | base64decode}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{base64decode .n2}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{base64decode 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{printf .none}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{call .kind}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{template "none" .}}'
        fails: true
  - id: parse-errors
    commands:
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range .list}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{else}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{if 1}}{{else}}{{else}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{if}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.metadata.labels.pod-template-hash}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.list[0]}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.list.0}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind | upper}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{$x}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{"a}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{"\q"}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{'\''ab'\''}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{(1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{1)}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{1 | 2}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{1x}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{09}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{/* a}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{/* a */ 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{break}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{if .kind == "a"}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{$a, $b := 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{range $a, 1}}{{end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{"a".b}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{if 1}}{{end 1}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{len end}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{template a}}'
        fails: true
      - run: kubectl create -f data.yaml --dry-run=client --template='{{.kind “a”}}'
        fails: true
