%@ rule line-counts
%@ setter bottom, right: none
