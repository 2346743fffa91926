package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
)

// The sizes of the layers, which are multiples of blockWidth. The side layer sees the features of one side. The
// comparison layer sees that side's layer and the mean of all sides' layers.
const (
	sideLayerSize       = 48
	comparisonLayerSize = 16
	outputLayerSize     = blockWidth
)

// The index in Weights of the first block of each matrix.
const (
	ownSideOffset  = numFeatures * sideLayerSize / blockWidth
	allSidesOffset = ownSideOffset + sideLayerSize*comparisonLayerSize/blockWidth
	outputOffset   = allSidesOffset + sideLayerSize*comparisonLayerSize/blockWidth
	blockCount     = outputOffset + comparisonLayerSize*outputLayerSize/blockWidth
)

// Weights holds the matrices of the network.
type Weights [blockCount]weightBlock

func (w *Weights) getInputMatrix() matrix { return matrix{w[:ownSideOffset], numFeatures} }

func (w *Weights) getOwnSideMatrix() matrix {
	return matrix{w[ownSideOffset:allSidesOffset], sideLayerSize}
}

func (w *Weights) getAllSidesMatrix() matrix {
	return matrix{w[allSidesOffset:outputOffset], sideLayerSize}
}

func (w *Weights) getOutputMatrix() matrix { return matrix{w[outputOffset:], comparisonLayerSize} }

//go:embed weights.json
var weightsJSON []byte

// TunedWeights returns the embedded weights, which "arrakis tune" wrote.
var TunedWeights = sync.OnceValue(func() *Weights {
	weights := new(Weights)
	if err := json.Unmarshal(weightsJSON, weights); err != nil {
		panic(err)
	}
	return weights
})

// FormatJSON returns the weights as JSON, with one block on each line and four decimal places.
func (w *Weights) FormatJSON() []byte {
	var lines []string
	for _, row := range w {
		var numbers []string
		for _, weight := range row {
			numbers = append(numbers, fmt.Sprintf("%.4f", weight))
		}
		lines = append(lines, "["+strings.Join(numbers, ",")+"]")
	}
	return fmt.Appendf(nil, "[\n%s\n]\n", strings.Join(lines, ",\n"))
}
