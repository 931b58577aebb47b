# An editor: prints the file's comments, then applies a sed script.
grep '^#' "$2"
sed -i "$1" "$2"
