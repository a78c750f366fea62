#!/bin/sh
# Writes the models, the parser, the bags and the outputs in 0.1.0/ from the text files there.
# The `pento-nlu` on the path must be that of release 0.1.0. Never write them with a later one.
set -eu
cd "$(dirname "$0")/0.1.0"
rm -rf expected tour && mkdir expected

pento-nlu train-parser commands.conllu -o commands.parser
pento-nlu parse commands.conllu --parser commands.parser >expected/commands.conllu

for domain in board-de cellar desk workshop; do
  pento-nlu train --domain $domain.yaml -o $domain.model
  pento-nlu replay $domain.jsonl --model $domain.model |
    grep -vE '"event": "(frame|prepare|cancel)"' >expected/$domain.jsonl
done

pento-nlu train corpus.jsonl -o corpus.model
pento-nlu train corpus.jsonl --template own.mln --parser commands.parser -o own.model
for model in corpus own; do
  pento-nlu predict corpus.jsonl --model $model.model | head -n 20 >expected/$model.jsonl
done

pento-nlu demo --rate 40 --record tour
pento-nlu eval tour --json >expected/tour.json
