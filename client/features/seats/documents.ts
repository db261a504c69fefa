export const INVITES = '{ server { publicUrl } session { joinCode spectatorCode } }';
