%@ rule kropki-dots
%@ setter differences, ratios: none
