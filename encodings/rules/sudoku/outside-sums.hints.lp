%@ rule little-killers
%@ setter little-killers: 1..60

#program lemma(facts).
&sorted_sums(total, term, digit).
&joint_sums(total, along, digit).

%@ rule sandwich-sums
%@ setter top-sandwiches, left-sandwiches: 0..40
%@ setter bottom-sandwiches, right-sandwiches: none

%@ rule x-sums
%@ setter top-x-sums, bottom-x-sums, left-x-sums, right-x-sums: 1..45
