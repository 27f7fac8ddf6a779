//! Coordinates as players and GTP write them: `A1` is the bottom left corner, and there is no column I.

use super::{Move, Point, Size};

const COLUMNS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

impl Size {
    /// The columns' letters, from the left.
    pub fn column_letters(self) -> impl Iterator<Item = char> {
        COLUMNS.chars().take(self.width().into())
    }

    /// The rows' numbers, from the top.
    pub fn row_numbers(self) -> impl Iterator<Item = u8> {
        (1..=self.height()).rev()
    }

    /// A point's name, such as `D4`, with `?` for a coordinate that is off the board.
    pub fn point_name(self, point: Point) -> String {
        let column = self.column_letters().nth(point.x.into()).unwrap_or('?');
        match self.row_numbers().nth(point.y.into()) {
            Some(row) => format!("{column}{row}"),
            None => format!("{column}?"),
        }
    }

    /// A move's GTP vertex: a point's name, or `pass`.
    pub fn move_name(self, play: Move) -> String {
        match play {
            Move::Place(point) => self.point_name(point),
            Move::Pass => "pass".to_owned(),
        }
    }

    /// The point of this board that has the name, in either case.
    pub fn parse_point(self, name: &str) -> Option<Point> {
        let (column, row) = name.split_at_checked(1)?;
        let x = u8::try_from(COLUMNS.find(&column.to_ascii_uppercase())?).ok()?;
        let row = row.parse().ok().filter(|_| !row.starts_with('+'))?;
        let point = Point { x, y: self.height().checked_sub(row)? };
        self.contains(point).then_some(point)
    }

    /// The reverse of [`Size::move_name`], in either case.
    pub fn parse_move(self, name: &str) -> Option<Move> {
        if name.eq_ignore_ascii_case("pass") {
            return Some(Move::Pass);
        }
        self.parse_point(name).map(Move::Place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_skip_i_and_count_rows_from_the_bottom() {
        assert_eq!(Size::FULL.point_name(Point { x: 0, y: 18 }), "A1");
        assert_eq!(Size::FULL.point_name(Point { x: 8, y: 0 }), "J19");
        assert_eq!(Size::FULL.parse_move("PASS"), Some(Move::Pass));
    }

    #[test]
    fn every_name_reads_back_in_either_case() {
        let size = Size::new(25, 7).unwrap();
        for point in size.points() {
            assert_eq!(size.parse_point(&size.point_name(point).to_lowercase()), Some(point));
        }
    }

    #[test]
    fn other_text_is_no_point() {
        for name in ["", "A", "A0", "A20", "U1", "I5", "A+1", "A-1", "1A", "é1", "A1000", "A1x"] {
            assert_eq!(Size::FULL.parse_point(name), None, "{name}");
        }
    }
}
