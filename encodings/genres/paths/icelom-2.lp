%@ genre Icelom 2
%@ also icelom2
%@ text Draw one path from IN to OUT through the centres of neighbouring cells, without branches. On the tinted cells,
%@ text which are ice, it goes straight and may cross itself. It crosses itself nowhere else. It visits each connected
%@ text area of ice, and passes the numbers in the order 1, 2, 3 and so on. [A question mark stands for one of
%@ text them.{numbers=?}]
%@ source puzz.link
%@ reading No number is skipped. A number on ice is passed once, and a question mark there counts each time.
%@ needs square
%@ answer lines: lines rim

&ice_path.
&numbered_visits(visit, follows).
&every_rink.
