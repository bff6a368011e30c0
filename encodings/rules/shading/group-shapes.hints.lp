%@ rule distinct-shapes
#program redundant.
% Nearly everything above follows from the cells, so the search should decide them first.
#heuristic member(C) : cell(C). [1,level]
