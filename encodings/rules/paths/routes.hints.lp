%@ rule start-to-goal
%@ setter start, goal: keep
