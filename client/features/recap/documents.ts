export const RECAP = 'query($evening: Int) { session { recap(evening: $evening) } }';
