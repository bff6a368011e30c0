% The clues make sense to the judging rules, and the answer breaks one of them.
#defined _judge__reject/2.  #defined _judge__fault/3.
:- _judge__reject(_,_).
:- not _judge__fault(_,_,_).
