package kit

import "math"

// The size of the stage, in units.
const (
	Width  = 1280
	Height = 720
)

// Point is a place on the stage, or a move across it.
type Point struct{ X, Y float32 }

// Toward returns the point a fraction of the way to another.
func (p Point) Toward(other Point, fraction float32) Point {
	return Point{p.X + (other.X-p.X)*fraction, p.Y + (other.Y-p.Y)*fraction}
}

func (p Point) length() float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }

func (p Point) minus(other Point) Point { return Point{p.X - other.X, p.Y - other.Y} }

// distanceToLine returns how far the point is from the nearest between two others.
func (p Point) distanceToLine(from, to Point) float32 {
	line, offset := to.minus(from), p.minus(from)
	along := Clamp((offset.X*line.X + offset.Y*line.Y) / (line.X*line.X + line.Y*line.Y))
	return p.minus(from.Toward(to, along)).length()
}

// Square returns the square of a side that is centred on the point.
func (p Point) Square(side float32) Rect { return Rect{p.X - side/2, p.Y - side/2, side, side} }

// Rect is an area of the stage.
type Rect struct{ X, Y, W, H float32 }

// R returns a rectangle.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Whole is the whole stage.
var Whole = R(0, 0, Width, Height)

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves the sides in by x, and the top and bottom by y.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Shift moves the rectangle.
func (r Rect) Shift(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Middle returns a rectangle of another size with the same centre.
func (r Rect) Middle(w, h float32) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Row returns a band of the full width, y below the top.
func (r Rect) Row(y, h float32) Rect { return Rect{r.X, r.Y + y, r.W, h} }

// Column returns a band of the full height, x from the left.
func (r Rect) Column(x, w float32) Rect { return Rect{r.X + x, r.Y, w, r.H} }

// After returns what is left once x is cut from the left.
func (r Rect) After(x float32) Rect { return r.Column(x, r.W-x) }

// Below returns what is left once y is cut from the top.
func (r Rect) Below(y float32) Rect { return r.Row(y, r.H-y) }

// End returns a band of the full height against the right edge.
func (r Rect) End(w float32) Rect { return r.Column(r.W-w, w) }

// Foot returns a band of the full width against the lower edge.
func (r Rect) Foot(h float32) Rect { return r.Row(r.H-h, h) }

// Cell returns cell i, counted along the rows, of an even grid with gaps.
func (r Rect) Cell(i, columns, rows int, gap float32) Rect {
	w, h := (r.W+gap)/float32(columns), (r.H+gap)/float32(rows)
	return Rect{r.X + w*float32(i%columns), r.Y + h*float32(i/columns), w - gap, h - gap}
}

// Spread returns item i of n, each w wide, in a centred row with gaps.
func (r Rect) Spread(i, n int, w, gap float32) Rect {
	return r.Middle((w+gap)*float32(n)-gap, r.H).Column((w+gap)*float32(i), w)
}

// Contains reports whether a point is inside.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

func (r Rect) overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

func (r Rect) holds(other Rect) bool {
	return r.X <= other.X && other.Right() <= r.Right() && r.Y <= other.Y && other.Bottom() <= r.Bottom()
}

// Clamp holds a fraction between 0 and 1.
func Clamp(fraction float32) float32 { return min(max(fraction, 0), 1) }

// Ratio returns part / whole, held between 0 and 1. Nothing of nothing is 0.
func Ratio[N int | int64](part, whole N) float32 {
	if whole <= 0 {
		return 0
	}
	return Clamp(float32(part) / float32(whole))
}
