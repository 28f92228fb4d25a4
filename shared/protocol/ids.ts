export type StudentId = number;
export type RunId = string;
