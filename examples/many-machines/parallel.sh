#!/usr/bin/env bash
# Runs a verb as shards under GNU parallel, and writes their merged output.
# Usage: parallel.sh SHARDS FOLDER VERB [ARGUMENT...]
#
# Shards that are finished are kept in FOLDER, so running it again does only the rest. For other
# machines that share the files, set PARALLEL='--sshlogin one,two --workdir .'.
set -euo pipefail
(($# >= 3)) || { sed -n 's/^# Usage/Usage/p' "$0" >&2 && exit 2; }
shards=$1
folder=$2
shift 2
mkdir -p "$folder"

# A file has its name only once it is whole. A status of 1 or 3 is a verdict, and merge gives it.
for ((shard = 1; shard <= shards; ++shard)); do
  [[ -e $folder/$shard.txt ]] && continue
  printf '%q ' puzzlesmith "$@" --threads 1 --shard "$shard/$shards" -o "$folder/$shard.txt"
  echo
done | parallel || true

puzzlesmith merge "$folder"/*.txt
