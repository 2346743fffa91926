package eval

// blockWidth is the number of columns that a matrix operation keeps in registers.
const blockWidth = 8

type weightBlock = [blockWidth]float32

// sparseElement is a non-zero element of a vector.
type sparseElement struct {
	index uint32
	value float32
}

// matrix is stored as strips of blockWidth columns. Its operations take sparse vectors, since half of a layer's
// activations are zero and a move changes few inputs.
type matrix struct {
	blocks   []weightBlock
	rowCount int
}

// getStrip returns one block of each row, starting at column.
func (m matrix) getStrip(column int) []weightBlock {
	return m.blocks[column/blockWidth*m.rowCount:][:m.rowCount]
}

// addProduct adds the product of the row vector terms and m to sum.
func (m matrix) addProduct(sum []float32, terms []sparseElement) {
	for column := 0; column < len(sum); column += blockWidth {
		strip, s := m.getStrip(column), (*weightBlock)(sum[column:])
		s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, t := range terms {
			row := &strip[t.index]
			s0, s1, s2, s3 = s0+t.value*row[0], s1+t.value*row[1], s2+t.value*row[2], s3+t.value*row[3]
			s4, s5, s6, s7 = s4+t.value*row[4], s5+t.value*row[5], s6+t.value*row[6], s7+t.value*row[7]
		}
		*s = weightBlock{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// addOuterProduct adds the product of the column vector terms and the row vector to m.
func (m matrix) addOuterProduct(terms []sparseElement, vector []float32) {
	for column := 0; column < len(vector); column += blockWidth {
		strip, v := m.getStrip(column), (*weightBlock)(vector[column:])
		v0, v1, v2, v3, v4, v5, v6, v7 := v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]
		for _, t := range terms {
			row := &strip[t.index]
			row[0], row[1], row[2], row[3] = row[0]+t.value*v0, row[1]+t.value*v1, row[2]+t.value*v2, row[3]+t.value*v3
			row[4], row[5], row[6], row[7] = row[4]+t.value*v4, row[5]+t.value*v5, row[6]+t.value*v6, row[7]+t.value*v7
		}
	}
}

// addRowProducts adds to sum, at the index of each of terms, the dot product of that row and vector.
func (m matrix) addRowProducts(sum []float32, terms []sparseElement, vector []float32) {
	for column := 0; column < len(vector); column += blockWidth {
		strip, v := m.getStrip(column), (*weightBlock)(vector[column:])
		for _, t := range terms {
			row := &strip[t.index]
			sum[t.index] += row[0]*v[0] + row[1]*v[1] + row[2]*v[2] + row[3]*v[3] + (row[4]*v[4] + row[5]*v[5] + row[6]*v[6] + row[7]*v[7])
		}
	}
}

// listPositiveTerms returns the positive elements of vector in buffer, which must be at least as long.
func listPositiveTerms(buffer []sparseElement, vector []float32) []sparseElement {
	count := 0
	for i, value := range vector {
		buffer[count] = sparseElement{uint32(i), value}
		count += countIf(value > 0)
	}
	return buffer[:count]
}

// listDifferences returns the non-zero elements of vector minus previous in buffer, which must be at least as long.
func listDifferences(buffer []sparseElement, vector, previous *inputVector) []sparseElement {
	count := 0
	for i, value := range vector {
		buffer[count] = sparseElement{uint32(i), value - previous[i]}
		count += countIf(value != previous[i])
	}
	return buffer[:count]
}
