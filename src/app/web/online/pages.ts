const X = () => null;
export const Invite = X,
  EnterCode = X,
  OnlineTable = X,
  BigScreen = X;
