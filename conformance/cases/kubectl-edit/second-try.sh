# An editor that makes a mistake, and corrects it when the file comes back.
if grep -q 'replicas: -1' "$1"; then
  grep '^#' "$1"
  sed -i 's/replicas: -1/replicas: 0/; s/1.28/1.29/' "$1"
else
  sed -i 's/^  replicas: 0/  replicas: -1/' "$1"
fi
