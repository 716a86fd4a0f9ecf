//! The rooms, drawn in the characters that every theme defines.
//!
//! A corridor may meet the middle of any side, so those four places, the centre and the slots are
//! joined by clear floor. A slot takes its floor and ceiling from most of the cells around it.

use glam::IVec2;

use crate::generate::blueprint::Blueprint;

/// The longest side of a prefab, with its walls. Every side is odd.
pub const MAX_SIDE: i32 = 13;

/// Where an enemy may stand, and where an item may lie.
pub const ENEMY_SLOT: u8 = b'e';
pub const ITEM_SLOT: u8 = b'*';

#[derive(Clone, Copy)]
pub struct Prefab {
    /// What an empty slot becomes.
    pub ground: u8,
    /// Each is on a line of its own, and has no spaces.
    rows: &'static str,
}

impl Prefab {
    /// Its cells, after so many quarter turns.
    pub fn turned(self, turns: usize) -> Blueprint {
        let rows: Vec<&[u8]> = self.rows.split_whitespace().map(str::as_bytes).collect();
        let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
        let mut cells = Blueprint::from_fn(size, |cell| rows[cell.y as usize][cell.x as usize]);
        for _ in 0..turns {
            let size = cells.size();
            cells = Blueprint::from_fn(IVec2::new(size.y, size.x), |cell| {
                cells[IVec2::new(cell.y, size.y - 1 - cell.x)]
            });
        }
        cells
    }
}

/// The first few of [`ORDINARY`] suit the start: the player can stand three cells from the centre.
pub const STARTS: usize = 2;

pub const ORDINARY: [Prefab; 10] =
    [NAVE, CLOISTER, BRIDGES, COLONNADE, STUDY, STORE, CROSSING, CAVERN, GROTTO, TERRACE];

const NAVE: Prefab = Prefab {
    ground: b'.',
    rows: "
        11511111511
        1f*.===.*f1
        1...===...1
        5.1.=Q=.1.5
        1.ef===fe.1
        1...===...1
        1..e===e..1
        1...===...1
        1.ef===fe.1
        5.1.=Q=.1.5
        1...===...1
        1A*.===.*A1
        11511111511",
};

const CLOISTER: Prefab = Prefab {
    ground: b'"',
    rows: r#"
        1115111115111
        1-----------1
        1-1"":::""1-1
        5-"*e:::"T"-5
        1-"of:::f"e-1
        1-:::::::::-1
        1-:::::::::-1
        1-:::::::::-1
        1-e"f:::f*"-1
        5-"T":::eo"-5
        1-1*e:::""1-1
        1-----------1
        1115111115111"#,
};

const BRIDGES: Prefab = Prefab {
    ground: b'.',
    rows: "
        1111511151111
        1f*.......*f1
        1.e.......e.1
        1..~~~.~~~..1
        5..~%~.~%~..5
        1..~~...~~..1
        1..e..Q..e..1
        1..~~...~~..1
        5..~%~.~%~..5
        1..~~~.~~~..1
        1.e.......e.1
        1f*.......*f1
        1111511151111",
};

const COLONNADE: Prefab = Prefab {
    ground: b',',
    rows: "
        3333633363333
        3t*,,,,,,,*t3
        3,,P,P,P,P,,3
        3,,,e,,,e,,,3
        6,,,,,q,,,,,6
        3,,,e,e,e,,,3
        3,,P,P,P,P,,3
        3t*,,,,,,,*t3
        3333633363333",
};

const STUDY: Prefab = Prefab {
    ground: b',',
    rows: "
        366333663
        3i*,,,*A3
        6,,,,,,,6
        6,F,e,F,6
        3,,e,e,,3
        3,,,q,,,3
        3,,e,e,,3
        6,F,,,F,6
        6,,,,,,,6
        3A*,,,*i3
        366333663",
};

const STORE: Prefab = Prefab {
    ground: b',',
    rows: "
        33333333333
        3kk*,,,,tu3
        3k,,,,,,,u3
        3,,e,e,e,,3
        3,,,,q,,,,3
        3,,,e,e,,,3
        3,,k,,,,,*3
        3t*,,,,,uk3
        33333333333",
};

const CROSSING: Prefab = Prefab {
    ground: b'.',
    rows: "
        11111111111
        111t...t111
        115*...*511
        1A.e...e.A1
        1...===...1
        1...=Q=...1
        1...===...1
        1A.e...e.A1
        115*.e.*511
        111t...t111
        11111111111",
};

const CAVERN: Prefab = Prefab {
    ground: b';',
    rows: "
        4444444444444
        4447m;;;;4444
        44*;;;;;;;*74
        4;;;l;e;;;;m4
        7;;;;;;;l;;;4
        4;;;e;;;;e;;4
        4;;;;;;e;;j;4
        4m;;;e;;;;;44
        44;l;;;;;;*44
        447*;;;;m4444
        4444444474444",
};

const GROTTO: Prefab = Prefab {
    ground: b';',
    rows: "
        44444444444
        4447;;;;444
        44m*;;;;;44
        4www;;e;;m4
        4www;;;;;;7
        44w;;e;l;;4
        4;;;;;;e;;4
        4;;e;;;;;;4
        7;j;;e;;w44
        4m;;;;;wwm4
        44*;l;;www4
        444*;;;4744
        44444444444",
};

const TERRACE: Prefab = Prefab {
    ground: b'.',
    rows: "
        11511111511
        1y*.....*y1
        1.e.....e.1
        1..f^^^f..1
        1..^^^^^..1
        1..^^Q^^..1
        1..^^^^^..1
        1..f^^^f..1
        1.e.....e.1
        1y*....e*y1
        11511111511",
};

pub const LAIR: Prefab = Prefab {
    ground: b'_',
    rows: "
        8888888888888
        88*_f___f_*88
        8*__________8
        8__8_____8__8
        8f_________f8
        8____(((____8
        8____(((____8
        8____(((____8
        8f_j_______f8
        8__8_____8__8
        8________j_*8
        88*_f___f_*88
        8888888888888",
};

pub const SHRINE: Prefab = Prefab {
    ground: b'"',
    rows: r#"
        11151115111
        1---------1
        1-1"":""1-1
        5-"T":"*"-5
        1-"":::""-1
        1-:::::::-1
        1-"":::""-1
        5-"*":"T"-5
        1-1"":""1-1
        1---------1
        11151115111"#,
};

pub const VAULT: Prefab = Prefab {
    ground: b',',
    rows: "
        3363633
        3i,,,i3
        6,*,*,6
        3,,,,,3
        6,*,*,6
        3i,,,i3
        3363633",
};
