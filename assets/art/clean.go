package art

import (
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
)

const svgNamespace = "http://www.w3.org/2000/svg"

var (
	drawnElements = []string{
		"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon",
		"defs", "linearGradient", "radialGradient", "stop",
	}
	noteElements = []string{"title", "desc", "metadata"}

	// undrawable matches a property, as "name:value", that the rasteriser would ignore or draw wrongly.
	undrawable = regexp.MustCompile(`^((filter|mask|clip-path|marker[a-z-]*):url|stroke-dasharray:[^n]|href:|gradientUnits:user)`)
	// evenScale matches scale(n), which oksvg reads as scale(n 0).
	evenScale = regexp.MustCompile(`scale\(\s*([^\s,)]+)\s*\)`)
)

// cleanPicture is an SVG from outside the game, cut down to what the rasteriser draws.
type cleanPicture struct {
	x, y, width, height float64 // the viewBox
	markup              string
}

// square returns the picture centred in a square document. The background, if
// any, is a format that takes the square's side.
func (p cleanPicture) square(background string) string {
	side := max(p.width, p.height)
	opening := fmt.Sprintf(`<svg xmlns="`+svgNamespace+`" viewBox="0 0 %[1]g %[1]g">`+background, side)
	return fmt.Sprintf(`%s<g transform="translate(%f %f)">%s</g></svg>`, opening, (side-p.width)/2-p.x, (side-p.height)/2-p.y, p.markup)
}

// cleanSVG drops what editors add and what is hidden, and refuses what cannot be drawn.
func cleanSVG(source string) (cleanPicture, error) {
	c := cleaner{decoder: xml.NewDecoder(strings.NewReader(source))}
	c.decoder.CharsetReader = charset.NewReaderLabel
	for {
		token, err := c.decoder.Token()
		if errors.Is(err, io.EOF) {
			return cleanPicture{}, errors.New("the file is not an SVG: it has no <svg> element")
		}
		if err == nil {
			err = c.copy(token)
		}
		if syntax := (*xml.SyntaxError)(nil); errors.As(err, &syntax) {
			return cleanPicture{}, fmt.Errorf("line %d: the file is not a well-formed SVG: %s", syntax.Line, syntax.Msg)
		}
		if err != nil {
			line, _ := c.decoder.InputPos()
			return cleanPicture{}, fmt.Errorf("line %d: %w", line, err)
		}
		if c.markup.Len() > 0 && len(c.open) == 0 {
			c.picture.markup = c.markup.String()
			return c.picture, nil
		}
	}
}

type cleaner struct {
	decoder *xml.Decoder
	picture cleanPicture
	markup  strings.Builder
	open    []string // the elements written and not yet closed
}

func (c *cleaner) copy(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		return c.start(token)
	case xml.EndElement:
		last := len(c.open) - 1
		c.markup.WriteString("</" + c.open[last] + ">")
		c.open = c.open[:last]
	}
	return nil
}

func (c *cleaner) start(element xml.StartElement) error {
	name, properties := element.Name.Local, propertiesOf(element)
	switch {
	case len(c.open) == 0 && name != "svg":
		return fmt.Errorf("the file is not an SVG: it begins with <%s>", name)
	case len(c.open) == 0:
		if err := c.picture.readViewBox(element); err != nil {
			return err
		}
		name = "g" // which keeps the paints that the root sets
	case isForeign(element.Name), slices.Contains(noteElements, name), slices.Contains(properties, "display:none"):
		return c.decoder.Skip()
	case !slices.Contains(drawnElements, name):
		return fmt.Errorf("<%s> cannot be drawn; turn it into plain paths with their own colours", name)
	}
	if i := slices.IndexFunc(properties, undrawable.MatchString); i >= 0 {
		property, _, _ := strings.Cut(properties[i], ":")
		return fmt.Errorf("the %s of <%s> cannot be drawn; use plain paths, and flat colours or gradients in bounding-box units", property, name)
	}
	c.markup.WriteString("<" + name)
	for _, attribute := range element.Attr {
		if attribute.Name.Space == "" && attribute.Name.Local != "xmlns" {
			value := evenScale.ReplaceAllString(attribute.Value, "scale($1 $1)")
			c.markup.WriteString(" " + attribute.Name.Local + `="` + html.EscapeString(value) + `"`)
		}
	}
	c.markup.WriteString(">")
	c.open = append(c.open, name)
	return nil
}

func isForeign(name xml.Name) bool { return name.Space != "" && name.Space != svgNamespace }

// propertiesOf lists an element's attributes and the parts of its style, each as "name:value" without spaces.
func propertiesOf(element xml.StartElement) []string {
	var properties []string
	for _, attribute := range element.Attr {
		value := strings.Join(strings.Fields(attribute.Value), "")
		if attribute.Name.Local == "style" {
			properties = append(properties, strings.Split(value, ";")...)
		} else {
			properties = append(properties, attribute.Name.Local+":"+value)
		}
	}
	return properties
}

// readViewBox takes the root's viewBox, or else its width and height in pixels.
func (p *cleanPicture) readViewBox(root xml.StartElement) error {
	const largest = 1e6
	values := map[string]string{}
	for _, attribute := range root.Attr {
		values[attribute.Name.Local] = strings.TrimSuffix(attribute.Value, "px")
	}
	box, found := values["viewBox"]
	if !found {
		box = "0 0 " + values["width"] + " " + values["height"]
	}
	_, err := fmt.Sscan(strings.ReplaceAll(box, ",", " "), &p.x, &p.y, &p.width, &p.height)
	if sized := min(p.width, p.height) > 0 && max(p.width, p.height) <= largest; err != nil || !sized {
		return errors.New(`<svg> needs a viewBox with a width and a height, such as viewBox="0 0 64 64"`)
	}
	return nil
}
