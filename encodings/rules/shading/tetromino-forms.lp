%! Every way to turn and mirror a tetromino: how far its other three cells lie from the first.
%@ helper
%@ needs square

form(i,1,2,3).          form(i,1000,2000,3000).  form(o,1,1000,1001).
form(l,1,2,1000).       form(l,1,2,1002).        form(l,998,999,1000).    form(l,1000,1001,1002).
form(l,1,1000,2000).    form(l,1,1001,2001).     form(l,1000,1999,2000).  form(l,1000,2000,2001).
form(s,1,999,1000).     form(s,1,1001,1002).     form(s,999,1000,1999).   form(s,1000,1001,2001).
form(t,1,2,1001).       form(t,999,1000,1001).   form(t,999,1000,2000).   form(t,1000,1001,2000).

#show form/4.
