%@ genre Icelom
%@ text Draw one path from IN to OUT through the centres of all white cells, without branches. On the tinted cells,
%@ text which are ice, it goes straight and may cross itself. It crosses itself nowhere else. It passes the numbers in
%@ text the order 1, 2, 3 and so on. [A question mark stands for one of them.{numbers=?}]
%@ source puzz.link
%@ reading No number is skipped. A number on ice is passed once, and a question mark there counts each time.
%! The path passes every white cell.
%@ needs square
%@ clue ice: marks
%@ answer lines: lines rim

&ice_path.
&numbered_visits(visit, follows).

:- cell(C), not ice(C), not lines(C).
